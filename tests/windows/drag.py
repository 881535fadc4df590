"""Drops a file on a window, as a file manager does. X calls that conversation XDND."""
from Xlib import X, Xatom, display
from Xlib.protocol import event

from kinema import wait_for


def drop_file(desktop, window_id, path):
    screen = display.Display(desktop.display)
    atom = screen.intern_atom
    root = screen.screen().root
    source = root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    target = screen.create_resource_object("window", int(window_id))
    place = root.translate_coords(target, 100, 100)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)

    def tell(kind, *data):
        message = (32, [source.id, *data])
        target.send_event(event.ClientMessage(window=target, client_type=atom(kind), data=message))
        screen.flush()

    def has_answered(kind):
        """On the way, the window asks for the file's name."""
        while screen.pending_events():
            asked = screen.next_event()
            if asked.type == X.SelectionRequest:
                name = path.resolve().as_uri().encode() + b"\r\n"
                asked.requestor.change_property(asked.property, Xatom.STRING, 8, name)
                fields = ("time", "requestor", "selection", "target", "property")
                reply = event.SelectionNotify(**{field: getattr(asked, field) for field in fields})
                asked.requestor.send_event(reply)
                screen.flush()
            elif asked.type == X.ClientMessage and asked.client_type == atom(kind):
                return True
        return False

    tell("XdndEnter", 5 << 24, atom("text/uri-list"), 0, 0)
    tell("XdndPosition", 0, place.x << 16 | place.y, X.CurrentTime, atom("XdndActionCopy"))
    wait_for(lambda: has_answered("XdndStatus"), "the window to accept")
    tell("XdndDrop", 0, X.CurrentTime, 0, 0)
    wait_for(lambda: has_answered("XdndFinished"), "the end of the drop")
    screen.close()
