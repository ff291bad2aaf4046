"""Hirelings: taking them on, paying them, and the marching order."""
