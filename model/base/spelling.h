#pragma once

#include "model/base/expected.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

// Words as people really type them: in any letter case, with a slip, or in the wrong alphabet.

namespace tf {

/// What was read in spite of being odd, in words fit to show to the user.
using Warnings = QStringList;

/// Why a word may look right and be wrong, to end a message with: a letter of another alphabet, or
/// a known word that it nearly is. Empty if it is neither.
QString spellingHint(const QString &word, const QStringList &known = {});

/// The object with each known key in its standard spelling, whatever its case was. An unknown one
/// is kept, with a warning. The same key twice is refused, unless both say the same.
Expected<QJsonObject> withStandardKeys(const QJsonObject &object, const QStringList &known,
                                       Warnings *warnings);

/// Where each key of an object belongs.
struct KeyLayout
{
    QStringList own;
    QMap<QString, QStringList>
        inItemsOf; ///< For each of its own keys that holds a list of objects.
};

/// The same for the objects in its lists too, with all text trimmed and in lower case. A key that
/// is unknown or out of its place is dropped, with a warning that says where it was.
Expected<QJsonObject> inStandardSpelling(const QJsonObject &object, const KeyLayout &layout,
                                         const QString &place, Warnings *warnings);

} // namespace tf
