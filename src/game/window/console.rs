//! Windows gives a command-line program a console of its own when it is started by a double click.
//! The program must be one, or a shell would neither wait for it nor hand it its input. So the game
//! closes that console.

use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleMode, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// A console that a shell is using too is left alone.
pub fn close_if_ours() {
    let mut processes: [u32; 2] = [0; 2];
    // SAFETY: each pointer is to a local of the length that is given.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) != 1 {
            return;
        }
        // A file that is opened later could be given the number of a handle that was closed.
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            let mut mode: u32 = 0;
            if GetConsoleMode(GetStdHandle(stream), &mut mode) != 0 {
                SetStdHandle(stream, null_mut());
            }
        }
        FreeConsole();
    }
}

/// Shows a message in a box, if there is nowhere to print it.
pub fn tell_if_unheard(message: &str) {
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both texts end with a zero, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), w!("Searchlight"), MB_ICONERROR);
        }
    }
}
