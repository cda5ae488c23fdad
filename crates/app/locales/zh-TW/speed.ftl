# Playing for time: counters, wasted clicks, the ghost, and the settings that go with them.
