"""The schemas of content files, as far as all rule sets share them."""
