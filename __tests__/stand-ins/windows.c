// As ctest.exe, it gives a recorded listing. As taskkill.exe, it has the flag /T, which Wine's lacks.
// Under any other name, it is a test that does as it is told.
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <tlhelp32.h>

static void end_tree(DWORD root) {
  HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  PROCESSENTRY32 each = {.dwSize = sizeof each};
  for (BOOL found = Process32First(processes, &each); found; found = Process32Next(processes, &each)) {
    if (each.th32ParentProcessID == root) end_tree(each.th32ProcessID);
  }
  TerminateProcess(OpenProcess(PROCESS_TERMINATE, FALSE, root), 1);
}

int main(int count, char **words) {
  if (strstr(words[0], "taskkill")) {
    if (strstr(GetCommandLineA(), "/T /F /PID")) end_tree(atoi(words[count - 1]));
    return 0;
  }
  if (strstr(words[0], "ctest")) {
    FILE *answer = fopen(getenv(strcmp(words[1], "-N") == 0 ? "RECORDED_COUNT" : "RECORDED_LISTING"), "rb");
    for (int byte; (byte = fgetc(answer)) != EOF;) putchar(byte);
    return 0;
  }
  const char *mask = getenv("CUDA_VISIBLE_DEVICES");
  for (int at = 1; at < count; at++) printf("[%s]", words[at]);
  printf(" mask %s\n", mask ? mask : "none");
  fflush(stdout);
  if (strcmp(words[1], "forks") == 0) _spawnl(_P_NOWAIT, words[0], "child", "hangs", words[2], NULL);
  if (strcmp(words[1], "forks") == 0 || strcmp(words[1], "hangs") == 0) Sleep(100000);
  if (strcmp(words[1], "crashes") == 0) ExitProcess(STATUS_ACCESS_VIOLATION);
  return atoi(words[1]);
}
