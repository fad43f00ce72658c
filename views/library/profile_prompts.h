#pragma once

#include "controllers/profile/profile.h"

class QWidget;

namespace tf {

class Notice;

/// Bars that say why progress is not stored yet, and what has happened to the profile's files.
QWidget *createProfileBars(const Profile &profile, Notice &notice);

/// Each asks for a file. The notice then tells of success, and a bar of failure.
void exportProfile(Profile &profile, QWidget &window);
void importProfile(Profile &profile, QWidget &window);

} // namespace tf
