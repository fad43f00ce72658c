#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace tf {

// Dialogs for a game's file, which begin in the folder last used. Nothing if the user cancels.

std::optional<QString> chooseFileToOpen(QWidget &parent, const QString &morePatterns = {});

/// A new file's name gets a save's suffix.
std::optional<QString> chooseFileToSave(QWidget &parent, const QString &suggestion);

std::optional<QString> choosePageToExport(QWidget &parent, const QString &baseName);
std::optional<QString> chooseMissionToSave(QWidget &parent, const QString &baseName);
std::optional<QString> chooseRoster(QWidget &parent);

// The same for an exported profile.
std::optional<QString> chooseProfileToImport(QWidget &parent);
std::optional<QString> chooseProfileToExport(QWidget &parent);

} // namespace tf
