#pragma once

#include "model/match/frame.h"
#include "views/sound/sound.h"

namespace tf::battleship {

QList<Sound> soundsOf(const Frame &frame);

} // namespace tf::battleship
