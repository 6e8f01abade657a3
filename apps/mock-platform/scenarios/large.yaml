version: 1
description: A company with 100,000 objects, 10,000 alerts, and a process with 5,000 children.
size: large
