/* Playing a model against a whole track. Nothing is stated about a program that has not been
 * through this. */
#ifndef KN_INFER_PLAY_H
#define KN_INFER_PLAY_H

#include "base/memory.h"
#include "infer/replay.h"

typedef enum RowCoverage {
    UNEXPLAINED,
    PLAYED,
    RESTING /* it keeps still where the force would move it, so something holds it */
} RowCoverage;

typedef struct PlayedRow {
    RowCoverage coverage;
    KnVec predicted;
    State state;         /* with the velocity of this very moment, whatever the method */
    double speed_error;  /* it is large until a few rows have been seen */
    bool is_fresh_start; /* the model took its state from here, and not from the rows before */
} PlayedRow;

typedef enum IncidentKind {
    BOUNCE,  /* as the model says */
    PASSAGE, /* through a wall */
    JOLT,    /* a sudden change that the model does not have */
    DRIFT    /* the track left the model little by little, which speaks against the law */
} IncidentKind;

typedef struct Incident {
    IncidentKind kind;
    int row;    /* the first that shows it */
    int wall;   /* for a bounce or a passage */
    int streak; /* for a bounce: the steps in a row that have had one */
} Incident;

typedef struct Playback {
    PlayedRow *row;
    KN_LIST(Incident) incidents;
    Trigger trigger[MAX_WALLS]; /* as they were after the last bounce */
    double share;  /* of the distance travelled that the model accounts for, from 0 to 1 */
    int surprises; /* jolts and drifts, apart from coming to rest */
} Playback;

/* It plays the first `rows` rows, but gives up after more than `patience` surprises. */
Playback kn_play(const Model *model, const Track *track, int memory, int rows, int patience);
void kn_playback_free(Playback *playback);

/* The next stretch of played rows with no incident or gap inside, or false. Start with zeros. */
typedef struct FlightCursor {
    Span flight;
    int next_row, next_incident;
} FlightCursor;
bool kn_next_flight(const Playback *playback, int rows, FlightCursor *cursor);

#endif
