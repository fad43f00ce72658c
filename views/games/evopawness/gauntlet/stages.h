#pragma once

#include <functional>

class QWidget;

// The middle of the Gauntlet's page, at each stage of a run. Each follows the controller by itself.

namespace tf::evopawness {

class Gauntlet;

QWidget *createBriefing(Gauntlet &gauntlet, const std::function<void()> &fight);
QWidget *createOffer(Gauntlet &gauntlet);
QWidget *createStory(Gauntlet &gauntlet);

} // namespace tf::evopawness
