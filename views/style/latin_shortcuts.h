#pragma once

#include <QObject>

namespace tf {

/// Keeps shortcuts and menu letters working under a keyboard layout with no Latin letters, by
/// taking each key for what it is on a US keyboard. Qt does so only if a Latin layout is loaded
/// too.
class LatinShortcuts : public QObject
{
public:
    LatinShortcuts();

    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace tf
