//! The rules of Cờ Cá Ngựa.
