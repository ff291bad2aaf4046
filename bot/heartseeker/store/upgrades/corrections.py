"""Version 1 kept a correction as an entry of its own, beside the post with its first words."""

_EVENTS = "CAST(journal.events AS TEXT)"
_IS_CORRECTION = """campaign = ?1 AND number BETWEEN ?2 AND ?3
    AND instr(CAST(events AS TEXT), '"fact":"corrected"')"""

FOLD_CORRECTIONS = (
    f"""UPDATE journal SET events = CAST(json_set({_EVENTS}, post.path, post.words) AS BLOB)
        FROM (SELECT newest.entry, newest.words, event.fullkey || '.words' AS path
              FROM (SELECT json_extract({_EVENTS}, '$[0].entry') AS entry,
                           json_extract({_EVENTS}, '$[0].words') AS words, max(number)
                    FROM journal WHERE {_IS_CORRECTION} GROUP BY 1) newest
              JOIN journal ON campaign = ?1 AND number = newest.entry, json_each({_EVENTS}) event
              WHERE json_extract(event.value, '$.fact') = 'said' AND newest.words != '') post
        WHERE campaign = ?1 AND number = post.entry""",
    f"""UPDATE journal SET events = CAST(json_remove({_EVENTS}, '$[0].words') AS BLOB)
        WHERE {_IS_CORRECTION}""",
)
"""Run in this order on some entries, they leave the newest words in the post, and only there."""
