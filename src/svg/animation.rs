//! Pictures that play by themselves.
