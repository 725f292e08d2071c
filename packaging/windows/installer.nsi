; Installs for the current user alone, and so needs no administrator. make_installer.sh prepares what it reads.
!include MUI2.nsh
!include LogicLib.nsh

Name Triptych
OutFile triptych-installer.exe
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Triptych"
!define APP_PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\triptych.exe"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\Triptych"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON triptych.ico
!define MUI_UNICON triptych.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\triptych.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString StillRunning ${LANG_ENGLISH} "Triptych is running. Save your levels and close it first."
LangString StillRunning ${LANG_KOREAN} "Triptych가 실행 중입니다. 레벨을 저장하고 먼저 종료하세요."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Triptych
VIAddVersionKey /LANG=0 FileDescription "Triptych installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A library that is in use cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro ForEachExtension action
    !insertmacro ${action} .json
    !insertmacro ${action} .tmx
    !insertmacro ${action} .tmj
!macroend

; Triptych is offered under "Open with". What a double click opens stays as it was.
!macro Offer extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" Triptych.Level ""
!macroend

!macro Withdraw extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" Triptych.Level
!macroend

Section
    !insertmacro WaitUntilClosed
    ; Only the version that is there knows its own files.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r files\*
    WriteUninstaller uninstall.exe
    ; The shortcut starts there, so the first file dialog does too.
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\Triptych.lnk" "$INSTDIR\triptych.exe"

    WriteRegStr HKCU "${CLASSES}\Triptych.Level" "" "Triptych"
    WriteRegStr HKCU "${CLASSES}\Triptych.Level\DefaultIcon" "" "$INSTDIR\triptych.exe,0"
    WriteRegStr HKCU "${CLASSES}\Triptych.Level\shell\open\command" "" '"$INSTDIR\triptych.exe" "%1"'
    !insertmacro ForEachExtension Offer
    WriteRegStr HKCU "${APP_PATH_KEY}" "" "$INSTDIR\triptych.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Triptych
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\triptych.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Triptych authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include remove.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Triptych.lnk"
    !insertmacro ForEachExtension Withdraw
    DeleteRegKey HKCU "${CLASSES}\Triptych.Level"
    DeleteRegKey HKCU "${APP_PATH_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
