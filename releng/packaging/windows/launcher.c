/*
 * asobiba.exe, and with CONSOLE defined asobiba.com: the counterparts of the asobiba script. They run the included Java
 * in their own process, so the taskbar shows Asobiba, and Java gets launcher.manifest's UTF-8 code page. With java.exe,
 * a path outside the system's code page would turn into question marks.
 *
 * Two arguments are for org.asobiba.launcher: "-java ARGS" acts as java.exe, and "-alert" shows ASOBIBA_MESSAGE.
 */
#include <windows.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

/* The entry point of jli.dll, which java.exe calls too. */
typedef int (*JliLaunch)(int argc, char **argv, int jargc, const char **jargv, int appclassc, const char **appclassv,
                         const char *full_version, const char *dot_version, const char *program, const char *launcher,
                         unsigned char java_args, unsigned char wildcards, unsigned char javaw, int ergonomics);

#ifdef CONSOLE
static const BOOL HAS_CONSOLE = TRUE;
#else
static const BOOL HAS_CONSOLE = FALSE;
#endif

static char **java_words;
static int java_word_count;

static void *resize(void *block, size_t bytes) {
  block = realloc(block, bytes);
  if (!block) {
    exit(1);
  }
  return block;
}

/* Strings are never freed: they are few, and Java uses them until the process ends. */
static wchar_t *join(const wchar_t *first, const wchar_t *second) {
  wchar_t *joined = resize(NULL, (wcslen(first) + wcslen(second) + 1) * sizeof(wchar_t));
  return wcscat(wcscpy(joined, first), second);
}

static char *encode(const wchar_t *text, UINT code_page, BOOL *lossy) {
  DWORD flags = code_page == CP_UTF8 ? 0 : WC_NO_BEST_FIT_CHARS;
  int size = WideCharToMultiByte(code_page, flags, text, -1, NULL, 0, NULL, NULL);
  char *bytes = resize(NULL, size);
  WideCharToMultiByte(code_page, flags, text, -1, bytes, size, NULL, code_page == CP_UTF8 ? NULL : lossy);
  return bytes;
}

static const wchar_t *localised(const wchar_t *english, const wchar_t *japanese) {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE ? japanese : english;
}

static void alert(const wchar_t *message) {
  MessageBoxW(NULL, message, localised(L"Asobiba cannot start", L"あそびばを起動できません"),
              MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

static _Noreturn void fail(const wchar_t *english, const wchar_t *japanese, const wchar_t *subject) {
  const wchar_t *message = join(localised(english, japanese), subject);
  if (HAS_CONSOLE) {
    const wchar_t *line = join(join(L"asobiba: ", message), L"\n");
    DWORD written;
    if (!WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), line, wcslen(line), &written, NULL)) {
      fputs(encode(line, CP_UTF8, NULL), stderr);
    }
  } else {
    alert(message);
  }
  exit(1);
}

static void add_bytes(const char *word) {
  java_words = resize(java_words, (java_word_count + 2) * sizeof(char *));
  java_words[java_word_count++] = (char *)word;
  java_words[java_word_count] = NULL;
}

static void add(const wchar_t *word) {
  BOOL lossy = FALSE;
  add_bytes(encode(word, GetACP(), &lossy));
  if (lossy) {
    fail(L"These characters need Windows 10 version 1903 or later: ",
         L"次の文字を使うには、Windows 10 バージョン1903以降が必要です：", word);
  }
}

static _Noreturn void fail_incomplete(const wchar_t *missing) {
  fail(L"A file is missing. Unpack the whole zip, or install Asobiba again: ",
       L"ファイルが足りません。zipをすべて展開するか、あそびばをインストールし直してください：", missing);
}

static const wchar_t *variable(const wchar_t *name) {
  const wchar_t *value = _wgetenv(name);
  return value ? value : L"";
}

static const wchar_t *require(const wchar_t *here, const wchar_t *name) {
  const wchar_t *file = join(here, name);
  if (GetFileAttributesW(file) == INVALID_FILE_ATTRIBUTES) {
    fail_incomplete(file);
  }
  return file;
}

/* The archive of parsed classes. Java itself passes over one that does not fit it or the jars. */
static void add_archive(const wchar_t *parent) {
  const wchar_t *file = join(parent, L"\\cache\\head-start\\classes.jsa");
  if (!wcschr(file, L';') && GetFileAttributesW(file) != INVALID_FILE_ATTRIBUTES) {
    add(join(L"-XX:SharedArchiveFile=", file));
  }
}

static void add_product(const wchar_t *here, BOOL clean) {
  if (wcschr(here, L';')) {
    fail(L"Move Asobiba to a path without ; in it: ", L"「;」を含まない場所にあそびばを移してください：", here);
  }
  const wchar_t *home = variable(L"ASOBIBA_HOME");
  if (!*home) {
    home = join(variable(L"APPDATA"), L"\\Asobiba");
  }
  add(join(L"-XX:VMOptionsFile=", require(here, L"\\configuration\\java.options")));
  add(L"-Dswt.autoScale.updateOnRuntime=true");
  if (!clean) {
    add_archive(here);
    add_archive(home);
  }
  add(join(L"-Dasobiba.home=", home));
  const wchar_t *without_console = join(here, L"\\asobiba.exe");
  add(join(L"-Dasobiba.java=", without_console));
  if (!HAS_CONSOLE) {
    add(join(L"-Dasobiba.alert=", without_console));
  }
  /* The user's options come last, so they win. The first word of a command line is a program's name. */
  int count;
  wchar_t **options = CommandLineToArgvW(join(L"java ", variable(L"ASOBIBA_JAVA_OPTS")), &count);
  for (int index = 1; index < count; index++) {
    add(options[index]);
  }
  add(L"-jar");
  add(require(here, L"\\asobiba.jar"));
}

static int run_java(const wchar_t *here) {
  const wchar_t *bin = join(here, L"\\runtime\\bin");
  const wchar_t *library = join(bin, L"\\jli.dll");
  /* Java's libraries need the C run-time that lies beside them. */
  SetDllDirectoryW(bin);
  HMODULE jli = LoadLibraryW(library);
  JliLaunch launch = jli ? (JliLaunch)(void (*)(void))GetProcAddress(jli, "JLI_Launch") : NULL;
  if (!launch) {
    fail_incomplete(library);
  }
  return launch(java_word_count, java_words, 0, NULL, 0, NULL, "", "", "java", "java", FALSE, FALSE, !HAS_CONSOLE, 0);
}

int wmain(void) {
  int count;
  wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
  const wchar_t *first = count > 1 ? words[1] : L"";
  if (wcscmp(first, L"-alert") == 0) {
    alert(variable(L"ASOBIBA_MESSAGE"));
    return 0;
  }
  static wchar_t here[32768];
  GetModuleFileNameW(NULL, here, ARRAYSIZE(here));
  add(here);
  *wcsrchr(here, L'\\') = L'\0';

  BOOL as_java = wcscmp(first, L"-java") == 0;
  if (!as_java) {
    add_product(here, wcscmp(first, L"-clean") == 0);
  }
  for (int index = as_java ? 2 : 1; index < count; index++) {
    add(words[index]);
  }
  /* A window that is open already may then come to the front for a request that this launch hands over. */
  AllowSetForegroundWindow(ASFW_ANY);
  return run_java(here);
}
