from datetime import UTC, datetime

import pytest

from heartseeker.demo.markdown import Markdown

markdown = Markdown({1: "Ann <b>", 2: "table"}, datetime.fromtimestamp(100_000, UTC))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a *b* c** __d__ ~~e~~", "<strong>a <em>b</em> c</strong> <u>d</u> <s>e</s>"),
        ("***a***", "<strong><em>a</em></strong>"),
        ("*a\n\nb*", "<em>a\n\nb</em>"),
        (r"\*a\* 2 * 3 * 4 snake_case_name", "*a* 2 * 3 * 4 snake_case_name"),
        ("`*a*` ```py\n<b>\n```", "<code>*a*</code> <pre>&lt;b&gt;</pre>"),
        ("## A\n-# b\nc -# d", "<h2>A</h2><small>b</small>c -# d"),
        ("**# a**", "<strong># a</strong>"),
        ("> a\n> -# b\nc", "<blockquote>a\n<small>b</small></blockquote>c"),
        (">>> a\n> b", "<blockquote>a\n&gt; b</blockquote>"),
        ("2. a", '<div class="item" data-bullet="2.">a</div>'),
        ("||a||", '<span class="spoiler"><span>a</span></span>'),
        ("<@1>", '<span class="mention">@Ann &lt;b&gt;</span>'),
        ("</gear buy:9>", '<button class="mention" data-line="/gear buy ">/gear buy</button>'),
        ("<t:107200:R> <t:13600:R>", "<time>in 2 hours</time> <time>a day ago</time>"),
        ("[a](javascript:b) <script>", "[a](javascript:b) &lt;script&gt;"),
        (
            "[a](https://example.org/b_c_d)",
            '<a href="https://example.org/b_c_d" target="_blank" rel="noreferrer">a</a>',
        ),
    ],
)
def test_text_is_drawn_as_discord_draws_it(text, html):
    assert markdown(text) == html


def test_what_discord_leaves_raw_in_an_embed_stays_raw():
    assert markdown("# a\n-# b", "field") == "# a\n<small>b</small>"
    assert markdown("-# <@1> *a*", "title") == "-# &lt;@1&gt; <em>a</em>"
