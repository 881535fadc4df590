/* Reading the [sweep] section of a scene, whose keys may come in any order. */
#ifndef KN_SWEEP_SECTION_H
#define KN_SWEEP_SECTION_H

#include "base/buffer.h"
#include "formats/ini.h"
#include "sim/scene.h"

#define SWEEP_KEYS "setting|values|keep|follow|match|time"
enum {
    SWEPT_SETTING,
    SWEPT_VALUES,
    SWEEP_KEEP,
    SWEEP_FOLLOW,
    SWEEP_MATCH,
    SWEEP_TIME,
    SWEEP_KEY_COUNT
};

/* Zero is a section with nothing in it yet. */
typedef struct SweepSection {
    long line[SWEEP_KEY_COUNT]; /* the first that gave each key, or 0 */
    Buffer values;              /* those of all its lines */
} SweepSection;

bool kn_read_sweep_key(SweepSection *section, Scene *scene, int key, const IniEntry *entry,
                       Error *error);

/* Call when the rest of the scene has been read. `source` names the text in messages. */
bool kn_finish_sweep_section(SweepSection *section, Scene *scene, const char *source, Error *error);

#endif
