#pragma once

#include "model/match/frame.h"
#include "views/sound/sound.h"

namespace tf::evopawness {

QList<Sound> soundsOf(const Frame &frame);

} // namespace tf::evopawness
