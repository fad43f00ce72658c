#pragma once

#include <QObject>

class QWidget;

namespace tf {

/// Has a screen reader speak the text, without moving the focus.
void announce(QWidget &source, const QString &text);

/// Has a screen reader speak the current item of a list, table or board that takes the focus. Qt
/// tells it of the widget alone, so nothing would be heard until an arrow key had left that item.
class CurrentItemAnnouncer : public QObject
{
public:
    CurrentItemAnnouncer();
};

} // namespace tf
