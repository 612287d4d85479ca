//! Every stated limit on what a script or a file can make the bridge do or hold.
