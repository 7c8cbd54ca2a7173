"""`--validate`: a pass is judged by running the module before and after it."""
