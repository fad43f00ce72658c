#pragma once

#include "controllers/editor/editor.h"

#include <QWidget>

class QGridLayout;

namespace tf {

/// A spin box or a choice for each of an editor's fields, two to a row.
class FieldForm : public QWidget
{
    Q_OBJECT

public:
    /// It keeps room for so many rows, so that what is below it stays put.
    FieldForm(const RowModel<Editor::Field> &fields, Editor &editor, int rows = 0);

private:
    void follow();
    void addPlaceholder();
    QWidget *createControl(const Editor::Field &field);

    const RowModel<Editor::Field> &m_fields;
    Editor &m_editor;
    QGridLayout *m_grid;
    QList<Editor::Field> m_shown;
    QList<QWidget *> m_controls;
};

} // namespace tf
