"""The screens, in one folder for each feature. The modules beside the folders serve them all."""
