#pragma once

#include "model/match/frame.h"
#include "views/sound/sound.h"

namespace tf::betelgeuse {

QList<Sound> soundsOf(const Frame &frame);

} // namespace tf::betelgeuse
