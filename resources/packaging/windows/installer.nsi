; Installs for one user, so it needs no administrator. package.sh defines VERSION, FILES and OUT, and
; writes the macros in LISTS.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\threefronts.exe"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ThreeFronts"

Name "Three Fronts"
BrandingText "Three Fronts ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Three Fronts"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON threefronts.ico
!define MUI_UNICON threefronts.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Three Fronts. Your games, profile and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; After the --, nothing in a link can be taken for an option.
!macro AddClass class description
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"${PROGRAM}" -- "%1"'
!macroend

!macro AddFileType suffix description
    !insertmacro AddClass "ThreeFronts.${suffix}" "${description}"
    WriteRegStr HKCU "${CLASSES}\.${suffix}" "" "ThreeFronts.${suffix}"
!macroend

!macro RemoveFileType suffix description
    DeleteRegKey HKCU "${CLASSES}\ThreeFronts.${suffix}"
    ReadRegStr $0 HKCU "${CLASSES}\.${suffix}" ""
    ${If} $0 == "ThreeFronts.${suffix}"
        DeleteRegKey HKCU "${CLASSES}\.${suffix}"
    ${EndIf}
!macroend

!macro TellTheShell
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed file
    ${DoWhile} ${FileExists} "${file}"
        ClearErrors
        FileOpen $0 "${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Three Fronts is running. Close it, and try again." \
            /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!include "${LISTS}"

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "Three Fronts needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\threefronts-cli.exe"
    ; An earlier version knows best which files are its own.
    ${If} ${FileExists} "${PROGRAM}"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Three Fronts.lnk" "${PROGRAM}"

    !insertmacro EachFileType AddFileType
    !insertmacro AddClass threefronts "URL:Three Fronts invite"
    WriteRegStr HKCU "${CLASSES}\threefronts" "URL Protocol" ""
    !insertmacro TellTheShell

    WriteRegStr HKCU "${ENTRY}" DisplayName "Three Fronts"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KIB}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\threefronts-cli.exe"
    ; Each by name, since the user may have put files of their own here.
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Three Fronts.lnk"

    !insertmacro EachFileType RemoveFileType
    DeleteRegKey HKCU "${CLASSES}\threefronts"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellTheShell
SectionEnd
