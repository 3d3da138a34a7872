"""Photos and words of one listing in; its format and shades out."""
