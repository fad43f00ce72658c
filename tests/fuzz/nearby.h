#pragma once

#include <QByteArray>

/// Each line as an advert, as what a knocker sends, and as what it is told. It opens no socket.
/// Says whether any line was understood.
bool fuzzNearby(const QByteArray &lines);
