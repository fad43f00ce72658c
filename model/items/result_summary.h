#pragma once

#include "model/core/seat.h"
#include "model/items/row_model.h"

#include <QStringList>

namespace tf {

/// What a game has to tell with its result, beyond who won.
struct ResultSummary
{
    struct Placing
    {
        Seat seat;
        int place = 1; ///< Seats that tie share one.
        QList<int> figures;
        QList<int> byTurn; ///< For the chart, from the start to the end of the last turn.

        bool operator==(const Placing &) const = default;
    };

    QStringList headings; ///< Of the figures.
    QString chartTitle;
    QList<Placing> placings; ///< The best first.
};

class PlacingModel : public RowModel<ResultSummary::Placing>
{
public:
    explicit PlacingModel(QStringList figureHeadings) : m_figureHeadings(std::move(figureHeadings))
    {}

protected:
    QStringList headings() const override;
    QVariant field(const ResultSummary::Placing &row, int column, int role) const override;

private:
    QStringList m_figureHeadings;
};

} // namespace tf
