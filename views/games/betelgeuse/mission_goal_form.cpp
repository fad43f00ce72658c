#include "views/games/betelgeuse/mission_goal_form.h"

#include "model/base/text.h"
#include "model/core/mission.h"
#include "views/editor/goal_form.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace tf::betelgeuse {

namespace {

/// What is no number stays text, for the goal's reader to refuse by name.
QJsonValue typedNumber(const QString &text)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? QJsonValue(number) : QJsonValue(text);
}

/// The box for one key of the goal, or of one of its medals.
struct TermBox
{
    QString medal; ///< Empty for the goal itself.
    QString key;
    QString label;
    QLineEdit *box = nullptr;

    QJsonValue value() const
    {
        static const QRegularExpression gaps("[,;\\s]+");
        if (key != "own" && key != "keep")
            return typedNumber(box->text().trimmed());
        QJsonArray stars;
        for (const QString &word : box->text().split(gaps, Qt::SkipEmptyParts))
            stars << typedNumber(word);
        return stars;
    }

    void show(const QJsonObject &goal) const
    {
        const QJsonValue given = medal.isEmpty() ? goal[key] : goal[medal][key];
        QStringList words;
        for (const QJsonValueConstRef item : given.isArray() ? given.toArray() : QJsonArray{given})
            words << item.toVariant().toString();
        box->setText(words.join(", "));
    }
};

class TermsForm : public GoalForm
{
public:
    TermsForm()
    {
        m_grid->setContentsMargins({});
        m_grid->setVerticalSpacing(4);
        for (int column = 1; column <= Mission::bestMedal; ++column)
            m_grid->addWidget(headingLabel(headingOfColumn(column)), 0, column);
        addRow("own", Tr::tr("Hold these stars"), 1, 3);
        addRow("stars", Tr::tr("Stars, at least"), 1, 3);
        addRow("production", Tr::tr("Production, at least"), 1, 3);
        addRow("ships", Tr::tr("Ships, at least"), 1, 3);
        addRow("points", Tr::tr("Points, at least"), 1, 3);
        const int row = m_grid->rowCount();
        addRow("by", Tr::tr("Finish by turn"), 2, 3);
        addRow("fleets", Tr::tr("Fleets sent, at most"), 2, 3);
        addRow("concede", Tr::tr("A rival's points, at most"), 2, 3);
        addRow("keep", Tr::tr("Never lose these stars"), 1, 1);
        m_grid->addWidget(m_lasts, row + 3, 2, 1, 2);
        m_grid->addLayout(m_fateGrid, row + 4, 0, 1, 4);
        connect(m_lasts, &QCheckBox::clicked, this, &GoalForm::edited);
    }

    void present(const QJsonObject &goal, const PublicSetup &setup, int seat) override
    {
        for (const TermBox &term : std::as_const(m_terms))
            term.show(goal);
        m_lasts->setChecked(goal["last"].toBool());
        qDeleteAll(std::exchange(m_fates, {}));
        QWidget *previous = m_lasts;
        for (int rival = 0; rival < setup.seats.size(); ++rival) {
            if (rival == seat)
                continue;
            const QString &name = setup.seats[rival].name;
            auto *fate = new QComboBox;
            fate->setAccessibleName(name);
            fate->addItem(Tr::tr("%1 may stand or fall").arg(name));
            fate->addItem(Tr::tr("Defeat %1").arg(name), "defeat");
            fate->addItem(Tr::tr("%1 must survive").arg(name), "spare");
            for (const char *key : {"defeat", "spare"}) {
                if (goal[key].toArray().contains(rival))
                    fate->setCurrentIndex(fate->findData(key));
            }
            connect(fate, &QComboBox::currentIndexChanged, this, &GoalForm::edited);
            m_fateGrid->addWidget(fate, int(m_fates.size()) / 4, int(m_fates.size()) % 4);
            setTabOrder(std::exchange(previous, fate), fate);
            m_fates[rival] = fate;
        }
    }

    QJsonObject goal() const override
    {
        QMap<QString, QJsonObject> parts;
        for (const TermBox &term : m_terms) {
            if (!term.box->text().trimmed().isEmpty())
                parts[term.medal][term.key] = term.value();
        }
        QJsonObject made = parts.take({});
        for (auto part = parts.cbegin(); part != parts.cend(); ++part)
            made[part.key()] = part.value();
        if (m_lasts->isChecked())
            made["last"] = true;
        for (auto fate = m_fates.begin(); fate != m_fates.end(); ++fate) {
            if (const QString key = fate.value()->currentData().toString(); !key.isEmpty())
                made[key] = made.value(key).toArray() + fate.key();
        }
        return made;
    }

    QString inOwnWords(QString problem) const override
    {
        static const QRegularExpression beforeMedal("^goal: (?='?(silver|gold))");
        problem.remove(beforeMedal).replace("'silver' and 'gold'", Tr::tr("silver and gold"));
        for (const TermBox &term : m_terms)
            problem.replace(quoted(term.key), Tr::tr("“%1”").arg(term.label));
        return problem;
    }

private:
    static QString headingOfColumn(int column)
    {
        return column == 1 ? Tr::tr("Goal") : medalName(column);
    }

    void addRow(const QString &key, const QString &label, int firstColumn, int lastColumn)
    {
        const int row = m_grid->rowCount();
        m_grid->addWidget(plainLabel(label), row, 0);
        for (int column = firstColumn; column <= lastColumn; ++column) {
            const TermBox term{QStringList{"", "silver", "gold"}.at(column - 1), key, label,
                               new QLineEdit};
            term.box->setObjectName(term.medal + u'.' + key);
            term.box->setAccessibleName(headingOfColumn(column) + ": " + label);
            connect(term.box, &QLineEdit::textChanged, this, [this] {
                if (isVisible())
                    emit edited();
            });
            m_grid->addWidget(term.box, row, column);
            m_terms << term;
        }
    }

    QGridLayout *m_grid = new QGridLayout(this);
    QGridLayout *m_fateGrid = new QGridLayout;
    QCheckBox *m_lasts = new QCheckBox(Tr::tr("Hold out to the last turn"));
    QList<TermBox> m_terms;
    QMap<int, QComboBox *> m_fates; ///< By seat.
};

} // namespace

GoalForm *createGoalForm()
{
    return new TermsForm;
}

} // namespace tf::betelgeuse
