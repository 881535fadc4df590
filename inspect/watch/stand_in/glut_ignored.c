/* GLUT's functions that change nothing on a computer with no screen. GLUT's header is left out, so
 * that these can ignore their arguments: a caller tidies away its own. */

#define IGNORED(name) \
    int name(void);   \
    int name(void)    \
    {                 \
        return 0;     \
    }

/* clang-format off */
IGNORED(glutInit) IGNORED(glutInitWindowPosition) IGNORED(glutInitDisplayString)
IGNORED(glutInitContextVersion) IGNORED(glutInitContextFlags) IGNORED(glutInitContextProfile)
IGNORED(glutSetOption) IGNORED(glutReportErrors) IGNORED(glutExtensionSupported) IGNORED(glutExit)

IGNORED(glutSetWindowTitle) IGNORED(glutSetIconTitle) IGNORED(glutPositionWindow)
IGNORED(glutShowWindow) IGNORED(glutHideWindow) IGNORED(glutIconifyWindow) IGNORED(glutPushWindow)
IGNORED(glutPopWindow) IGNORED(glutFullScreenToggle) IGNORED(glutLeaveFullScreen)
IGNORED(glutGameModeString) IGNORED(glutGameModeGet) IGNORED(glutLeaveGameMode)
IGNORED(glutSetCursor) IGNORED(glutWarpPointer) IGNORED(glutDeviceGet) IGNORED(glutLayerGet)
IGNORED(glutGetModifiers) IGNORED(glutIgnoreKeyRepeat) IGNORED(glutSetKeyRepeat)

IGNORED(glutAddSubMenu) IGNORED(glutAttachMenu) IGNORED(glutDetachMenu) IGNORED(glutDestroyMenu)
IGNORED(glutChangeToMenuEntry) IGNORED(glutChangeToSubMenu) IGNORED(glutRemoveMenuItem)

/* A script never causes these events. */
IGNORED(glutMotionFunc) IGNORED(glutMouseWheelFunc) IGNORED(glutEntryFunc) IGNORED(glutJoystickFunc)
IGNORED(glutCloseFunc) IGNORED(glutWMCloseFunc) IGNORED(glutMenuStateFunc)
IGNORED(glutMenuStatusFunc)
    /* clang-format on */
