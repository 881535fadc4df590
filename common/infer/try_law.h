/* Trying one law on a track: fit it to a flight, play it, add the walls, and play it again. */
#ifndef KN_INFER_TRY_LAW_H
#define KN_INFER_TRY_LAW_H

#include "infer/account.h"
#include "infer/guess.h"

/* `blank` names the law and its constants. False if it cannot even play the surveyed flight. */
bool kn_try_law(Model blank, const Survey *survey, Account *account);

#endif
