"""Use cases: plain functions from a `Context` to a `Decision`, or to what is shown. They check rights."""
