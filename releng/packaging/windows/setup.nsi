; The installer for one user. windows.sh defines VERSION, NUMBERS, PRODUCT (the folder to install), ICON, SIDE_PICTURE
; and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Asobiba"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\asobiba.exe"
!define JAPANESE_NAME "あそびば"

Name "$(NAME)"
BrandingText "Asobiba ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Asobiba"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${NUMBERS}.0"
VIAddVersionKey /LANG=0 ProductName Asobiba
VIAddVersionKey /LANG=0 FileDescription "Asobiba Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(ABOUT)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\asobiba.exe"
; The page's second check box is meant for a read-me file, but can do anything.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(ON_DESKTOP)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DATA_STAYS)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between these. Any other gets the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

!macro Text name english japanese
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_JAPANESE} "${japanese}"
!macroend
!insertmacro Text NAME "Asobiba" "${JAPANESE_NAME}"
!insertmacro Text ABOUT \
  "Asobiba will be installed for you alone, with everything that it needs. If you have an earlier version, your people, games and records are kept." \
  "あそびばを、このユーザー用にインストールします。ほかに必要なものはありません。前のバージョンがある場合も、プレイヤー、ゲーム、記録はそのまま残ります。"
!insertmacro Text ON_DESKTOP "Put Asobiba on the desktop" "デスクトップにアイコンを置く"
!insertmacro Text DATA_STAYS \
  "Asobiba will be removed. Your people, games, records and decks are kept, in case you install it again." \
  "あそびばを削除します。プレイヤー、ゲーム、記録、デッキは残るので、もう一度インストールすれば続きから遊べます。"
!insertmacro Text RUNNING "Asobiba is open. Close it, then try again." "あそびばが開いています。終了してから、再試行してください。"
!insertmacro Text BAD_PATH \
  "Asobiba cannot run from a path with # % ; or ! in it. Choose another folder." \
  "「#」「%」「;」「!」を含む場所では、あそびばは動きません。別のフォルダーを選んでください。"
!insertmacro Text NOT_EMPTY \
  "This folder holds other files. Choose an empty or new one." \
  "このフォルダーには、ほかのファイルがあります。空のフォルダーか、新しいフォルダーを選んでください。"
!insertmacro Text PREPARING "Preparing a quick start…" "すばやく起動するための準備をしています…"
!insertmacro Text SAVE_TYPE "Asobiba saved game" "あそびばのセーブデータ"
!insertmacro Text DECK_TYPE "Asobiba deck" "あそびばのデッキ"

!macro EachFileType action
  !insertmacro ${action} .asobiba Asobiba.Save "$(SAVE_TYPE)"
  !insertmacro ${action} .asobiba-deck Asobiba.Deck "$(DECK_TYPE)"
!macroend

!macro Associate extension type description
  WriteRegStr HKCU "Software\Classes\${extension}" "" ${type}
  WriteRegStr HKCU "Software\Classes\${type}" "" "${description}"
  WriteRegStr HKCU "Software\Classes\${type}\DefaultIcon" "" "$INSTDIR\asobiba.exe,0"
  WriteRegStr HKCU "Software\Classes\${type}\shell\open\command" "" '"$INSTDIR\asobiba.exe" "%1"'
!macroend

!macro Dissociate extension type description
  ReadRegStr $0 HKCU "Software\Classes\${extension}" ""
  ${If} $0 == ${type}
    DeleteRegKey HKCU "Software\Classes\${extension}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${type}"
!macroend

!macro DeleteShortcuts folder
  Delete "${folder}\Asobiba.lnk"
  Delete "${folder}\${JAPANESE_NAME}.lnk"
!macroend

!macro Refuse message
  MessageBox MB_OK|MB_ICONEXCLAMATION "${message}" /SD IDOK
  Abort
!macroend

; Removes only what the installer put there, and nothing while Asobiba runs.
!macro RemoveProduct
  StrCpy $1 0
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\bin\jli.dll"
    ; A library that a process has loaded cannot be opened for writing.
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\bin\jli.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ; A window that has just closed may still be saving.
    Sleep 500
    IntOp $1 $1 + 1
    ${If} $1 >= 6
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +2
      Abort
      StrCpy $1 0
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\cache"
  RMDir /r "$INSTDIR\configuration"
  RMDir /r "$INSTDIR\lib"
  RMDir /r "$INSTDIR\licences"
  RMDir /r "$INSTDIR\plugins"
  RMDir /r "$INSTDIR\runtime"
  Delete "$INSTDIR\asobiba.cmd"
  Delete "$INSTDIR\asobiba.com"
  Delete "$INSTDIR\asobiba.exe"
  Delete "$INSTDIR\asobiba.jar"
  !insertmacro DeleteShortcuts $SMPROGRAMS
!macroend

Function CheckFolder
  StrLen $1 $INSTDIR
  ${For} $2 0 $1
    StrCpy $0 $INSTDIR 1 $2
    ${If} $0 == "#"
    ${OrIf} $0 == "%"
    ${OrIf} $0 == ";"
    ${OrIf} $0 == "!"
      !insertmacro Refuse "$(BAD_PATH)"
    ${EndIf}
  ${Next}
  ; Another program's "plugins" or "cache" must never be taken for ours.
  ${DirState} $INSTDIR $0
  ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 = 1
  ${AndIf} $1 != $INSTDIR
  ${AndIfNot} ${FileExists} "$INSTDIR\asobiba.cmd"
    !insertmacro Refuse "$(NOT_EMPTY)"
  ${EndIf}
FunctionEnd

Function AddToDesktop
  !insertmacro DeleteShortcuts $DESKTOP
  CreateShortcut "$DESKTOP\$(NAME).lnk" "$INSTDIR\asobiba.exe"
FunctionEnd

Section
  ; A silent installation shows no page that would have checked it.
  Call CheckFolder
  !insertmacro RemoveProduct
  SetOutPath $INSTDIR
  ; Written first, so that an installation that was cut short is known as ours the next time.
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
  File /r "${PRODUCT}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The head start only makes Asobiba open sooner, so the installation succeeds without it.
  DetailPrint "$(PREPARING)"
  nsExec::Exec '"$INSTDIR\asobiba.com" -prepare'
  Pop $0

  CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "$INSTDIR\asobiba.exe"
  !insertmacro EachFileType Associate
  ${RefreshShellIcons}
  WriteRegStr HKCU "${RUN_KEY}" "" "$INSTDIR\asobiba.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(NAME)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\asobiba.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher Asobiba
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  ${GetSize} $INSTDIR /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProduct
  !insertmacro DeleteShortcuts $DESKTOP
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  !insertmacro EachFileType Dissociate
  ${RefreshShellIcons}
  DeleteRegKey HKCU "${RUN_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
