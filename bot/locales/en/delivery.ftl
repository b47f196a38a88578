maybe-posted = It is saved, but Discord did not confirm that the report was posted. Here it is, in case it is missing from the channel.
