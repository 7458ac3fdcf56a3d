"""/draft and the commands around it."""
