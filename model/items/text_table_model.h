#pragma once

#include "model/items/row_model.h"

#include <QStringList>

namespace tf {

/// A table whose rows are ready-made text.
class TextTableModel : public RowModel<QStringList>
{
public:
    explicit TextTableModel(QStringList headings) : m_headings(std::move(headings)) {}

    /// Empties it too.
    void setHeadings(const QStringList &headings)
    {
        setRows({});
        beginResetModel();
        m_headings = headings;
        endResetModel();
    }

protected:
    QStringList headings() const override { return m_headings; }
    QVariant field(const QStringList &row, int column, int role) const override
    {
        return role == Qt::DisplayRole ? row.value(column) : QVariant();
    }

private:
    QStringList m_headings;
};

} // namespace tf
