# This house rule changes nothing. The KÉ figures that go with the k20 initiative roll are the
# classic edition's own, and the file is here so that encounters and commands that name it work.
version: 1
edition: classic
