/* Runs a command in this console and feeds it input records, for tests/windows_console.rs. It is in
 * C because no Rust library writes such records without `unsafe`.
 *
 * The command is the environment's CONSOLE_COMMAND. Standard input has the steps:
 *
 *   key DOWN VIRTUAL_KEY CHARACTER CONTROL_KEYS    queue a KEY_EVENT_RECORD
 *   mouse X Y BUTTONS FLAGS                        queue a MOUSE_EVENT_RECORD
 *   send                                           write the queue at once, and let it be read
 *   sleep MILLISECONDS
 *   control EVENT                                  deliver a control event, such as CTRL_CLOSE_EVENT
 *
 * It then waits for the command's end, and prints its exit status and whether it restored the mode.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATIENCE_MS = 60000, MOST_RECORDS = 512 };

static PROCESS_INFORMATION child;

static void require(BOOL holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "console: failed to %s (error %lu)\n", what, GetLastError());
    if (child.hProcess) TerminateProcess(child.hProcess, 1);
    exit(1);
}

static HANDLE open_console(const char *name) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE handle = CreateFileA(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                &inherited, OPEN_EXISTING, 0, NULL);
    require(handle != INVALID_HANDLE_VALUE, "open the console");
    return handle;
}

static DWORD mode_of(HANDLE input) {
    DWORD mode;
    require(GetConsoleMode(input, &mode), "read the mode");
    return mode;
}

static BOOL is_captured(HANDLE input) {
    return mode_of(input) == (ENABLE_MOUSE_INPUT | ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS);
}

static BOOL is_read(HANDLE input) {
    DWORD unread;
    require(GetNumberOfConsoleInputEvents(input, &unread), "count the records");
    return unread == 0 || WaitForSingleObject(child.hProcess, 0) == WAIT_OBJECT_0;
}

static void wait_until(BOOL (*is_done)(HANDLE), HANDLE input, const char *what) {
    for (int waited = 0; !is_done(input); waited += 5) {
        require(waited < PATIENCE_MS, what);
        Sleep(5);
    }
}

/* The system delivers a control event by starting a thread at CtrlRoutine. */
static void control(DWORD_PTR event) {
    void *routine = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
    require(routine != NULL, "find CtrlRoutine");
    HANDLE thread = CreateRemoteThread(child.hProcess, NULL, 0, routine, (void *)event, 0, NULL);
    require(thread != NULL, "deliver the event");
    WaitForSingleObject(thread, PATIENCE_MS);
    /* Once a closing window's handler has returned, the system ends the process. */
    if (event == CTRL_CLOSE_EVENT) TerminateProcess(child.hProcess, 0);
}

int main(void) {
    HANDLE input = open_console("CONIN$"), output = open_console("CONOUT$");
    require(SetConsoleWindowInfo(output, TRUE, &(SMALL_RECT){0, 0, 79, 23}), "size the window");
    require(SetConsoleScreenBufferSize(output, (COORD){80, 24}), "size the buffer");
    DWORD first_mode = mode_of(input);
    STARTUPINFOW startup = {sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = input,
                            .hStdOutput = output, .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    require(CreateProcessW(NULL, _wgetenv(L"CONSOLE_COMMAND"), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child),
            "start the command");
    wait_until(is_captured, input, "see the mouse captured");

    static INPUT_RECORD queue[MOST_RECORDS];
    DWORD queued = 0, written, status;
    char step[16];
    unsigned a, b, c, d;
    while (scanf("%15s", step) == 1) {
        require(queued < MOST_RECORDS, "queue so many records");
        if (!strcmp(step, "key") && scanf("%u %u %u %u", &a, &b, &c, &d) == 4) {
            queue[queued++] = (INPUT_RECORD){KEY_EVENT, .Event.KeyEvent = {a, 1, b, MapVirtualKeyW(b, 0), {c}, d}};
        } else if (!strcmp(step, "mouse") && scanf("%u %u %u %u", &a, &b, &c, &d) == 4) {
            queue[queued++] = (INPUT_RECORD){MOUSE_EVENT, .Event.MouseEvent = {{a, b}, c, 0, d}};
        } else if (!strcmp(step, "send")) {
            require(WriteConsoleInputW(input, queue, queued, &written), "write the records");
            queued = 0;
            wait_until(is_read, input, "see the records read");
            Sleep(50);
        } else if (!strcmp(step, "sleep") && scanf("%u", &a) == 1) {
            Sleep(a);
        } else {
            require(!strcmp(step, "control") && scanf("%u", &a) == 1, "understand a step");
            control(a);
        }
    }
    require(WaitForSingleObject(child.hProcess, PATIENCE_MS) == WAIT_OBJECT_0, "see the command end");
    require(GetExitCodeProcess(child.hProcess, &status), "read the exit status");
    printf("%lu %s", status, mode_of(input) == first_mode ? "restored" : "changed");
    return 0;
}
