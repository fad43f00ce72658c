#pragma once

#include "model/options/option.h"

#include <QWidget>

class QGridLayout;
class QPushButton;
class QSpinBox;

namespace tf {

/// Edits a list of whole numbers: a box for each, and buttons to add and remove one.
class ListEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ListEditor(Option option);

    QJsonArray value() const;
    void setValue(const QJsonArray &numbers);

signals:
    void changed();

private:
    void append(int number);
    void refresh();

    Option m_option;
    QGridLayout *m_grid;
    QList<QSpinBox *> m_boxes;
    QPushButton *m_add;
    QPushButton *m_remove;
};

} // namespace tf
