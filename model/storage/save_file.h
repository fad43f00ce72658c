#pragma once

#include "model/match/match.h"
#include "model/storage/suffixes.h"

#include <functional>

// The .tfgame format, which docs/reference/saves.md describes.

namespace tf {

/// A game of a match or a tournament also says how it ended, and has `run` to say which it is.
QByteArray encodeMatch(const Match &match, const QJsonObject &run = {});
/// A save with rules alone, which is how a preset is stored.
QByteArray encodeRules(const Game &game, const RuleSet &rules);
/// A long game takes a while, so it gives up once `isCancelled` says so.
Expected<Match> decodeMatch(const QByteArray &bytes, const Catalog &catalog,
                            Warnings *warnings = nullptr,
                            const std::function<bool()> &isCancelled = {});

Expected<Match> decodeSaveOrJournal(const QByteArray &bytes, const Catalog &catalog,
                                    Warnings &warnings);

Status saveMatch(const Match &match, const QString &path);
/// Reads a save or an autosave. Each warning names the file.
Expected<Match> loadMatch(const QString &path, const Catalog &catalog,
                          Warnings *warnings = nullptr);

} // namespace tf
