#pragma once

#include "model/options/rule_schema.h"
#include "views/settings/option_editor.h"

#include <QMap>
#include <QWidget>

class QGridLayout;

namespace tf {

/// An editor for every option of a schema, in its groups.
class RulesForm : public QWidget
{
    Q_OBJECT

public:
    explicit RulesForm(const RuleSchema &schema);

    /// As entered, which the schema may yet refuse.
    RuleSet rules() const;
    void setRules(const RuleSet &rules);
    void markConflict(const QStringList &keys);

signals:
    void edited();

private:
    QWidget *createGroup(const OptionGroup &group);
    void fillTable(QGridLayout &grid, const OptionGroup &group);
    void fillList(QGridLayout &grid, const OptionGroup &group);
    QWidget *createEditor(const Option &option);

    QMap<QString, OptionEditor> m_editors;
};

} // namespace tf
