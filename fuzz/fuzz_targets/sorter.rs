#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    ninefold_fuzz::board("laundry", data);
    ninefold_fuzz::board("grades", data);
});
