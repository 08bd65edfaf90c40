// What a copy of a Rust solution calls to record its run. See README.md.
// Looking at a value must run no code of the solution's, so this calls none of its Debug.
use std::collections::VecDeque;
use std::io::Write;
use std::os::unix::io::FromRawFd;
use std::sync::atomic::{AtomicUsize, Ordering};

const LONGEST: usize = 4; // of an array or a vector that is shown

pub trait Shown {
    // Empty, if it is not to be shown.
    fn shown(&self) -> String;
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Shown for $number {
            fn shown(&self) -> String { format!("{:?}", self) }
        }
    )*};
}
numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 bool);

pub fn list(open: &str, parts: &[String], close: &str) -> String {
    if parts.len() > LONGEST || parts.iter().any(String::is_empty) {
        return String::new();
    }
    format!("{}{}{}", open, parts.join(", "), close)
}

macro_rules! tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        impl<$($part: Shown),*> Shown for ($($part,)*) {
            fn shown(&self) -> String { list("(", &[$(self.$index.shown()),*], ")") }
        }
    )*};
}
tuples!((A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3));

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty,)*) => {$(
        impl<T: Shown, $($generics)*> Shown for $list {
            fn shown(&self) -> String {
                list("[", &self.iter().take(LONGEST + 1).map(T::shown).collect::<Vec<_>>(), "]")
            }
        }
    )*};
}
lists!([] [T], [const N: usize] [T; N], [] Vec<T>, [] VecDeque<T>,);

impl<T: Shown> Shown for Option<T> {
    fn shown(&self) -> String {
        self.as_ref().map_or("None".to_string(), |value| list("Some(", &[value.shown()], ")"))
    }
}

impl<T: Shown + ?Sized> Shown for &T {
    fn shown(&self) -> String {
        T::shown(self)
    }
}

impl<T: Shown + ?Sized> Shown for &mut T {
    fn shown(&self) -> String {
        T::shown(self)
    }
}

pub fn structure(name: &str, fields: &[(&str, String)]) -> String {
    let values: Vec<String> = fields.iter().map(|field| field.1.clone()).collect();
    if fields[0].0 == "0" || values.iter().any(String::is_empty) {
        return list(&format!("{}(", name), &values, ")");
    }
    let named: Vec<String> = fields.iter().map(|(key, value)| format!("{}: {}", key, value)).collect();
    list(&format!("{} {{ ", name), &named, " }")
}

// A call of a method takes `Known` if it can, and else borrows once more and finds `Unknown`.
pub struct Probe<'a, T: ?Sized>(pub &'a T);

pub trait Known {
    fn mm3609_text(&self) -> String;
}

impl<T: Shown + ?Sized> Known for Probe<'_, T> {
    fn mm3609_text(&self) -> String {
        self.0.shown()
    }
}

pub trait Unknown {
    fn mm3609_text(&self) -> String {
        String::new()
    }
}

impl<T: ?Sized> Unknown for &Probe<'_, T> {}

pub fn call() -> usize {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    CALLS.fetch_add(1, Ordering::Relaxed)
}

#[inline(never)]
pub fn mark(edge: char, site: usize, frame: usize, values: &[String]) {
    // Safe because the judge opens the descriptor, and this never closes it.
    let mut marks = std::mem::ManuallyDrop::new(unsafe { std::fs::File::from_raw_fd(4) });
    let line = format!("\n\x1e\x1f#{}{} {}\t{}\n", edge, site, frame, values.join("\t"));
    marks.write_all(line.as_bytes()).unwrap();
}

pub fn test(site: usize, frame: usize, _begun: (), condition: bool) -> bool {
    mark('>', site, frame, &[condition.shown()]);
    condition
}
