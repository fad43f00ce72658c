#pragma once

#include "model/items/evopawness/models.h"
#include "views/style/widgets.h"

namespace tf::evopawness {

/// Shows a model of choices as buttons, each with its result and cost or why it is unavailable.
class ChoiceList : public PanelList
{
    Q_OBJECT

public:
    ChoiceList(QAbstractItemModel &choices, const Models &models);

signals:
    void chosen(tf::evopawness::Action action);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(const QModelIndex &index);

    const Models &m_models;
};

} // namespace tf::evopawness
