// The gallery is plain HTML. Its only script opens files.
import { setUpOpening } from "./opening";

setUpOpening();
