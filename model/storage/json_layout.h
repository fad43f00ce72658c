#pragma once

#include <QByteArrayList>
#include <QJsonValue>

namespace tf {

// JSON laid out for people. QJsonDocument sorts keys, which would bury a save's header under its
// actions, and gives every number a line.

QByteArray jsonField(const QString &key, const QByteArray &json);

/// The lines, indented between brackets.
QByteArray jsonBlock(char open, const QByteArrayList &lines, char close);

/// With a line for each field, and for each object in a list.
QByteArray readableJson(const QJsonValue &value);

} // namespace tf
