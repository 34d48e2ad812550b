#include "core/formats/Receipts.h"

#include "core/base/DataFolder.h"
#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/Paths.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

namespace meikyu {
namespace {

QByteArray hashOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString receiptPathOf(const QString& path)
{
    return dataFolder() + "/receipts/" + hashOf(realPath(path).toUtf8());
}

} // namespace

Receipts Receipts::ofProject(const QString& path)
{
    return Receipts(realPath(path));
}

Receipts Receipts::ofUnsaved()
{
    return Receipts(QUuid::createUuid().toString());
}

bool Receipts::vouchFor(const QString& path) const
{
    try {
        return readFile(receiptPathOf(path)) == receiptFor(readFile(path));
    } catch (const Error&) {
        return false;
    }
}

bool Receipts::isClaimed(const QString& path)
{
    return QFileInfo::exists(receiptPathOf(path));
}

void Receipts::record(const QString& path, const QByteArray& bytes) const
{
    QFile receipt(receiptPathOf(path));
    if (QDir().mkpath(QFileInfo(receipt).path()) && receipt.open(QIODevice::WriteOnly))
        receipt.write(receiptFor(bytes));
}

void Receipts::handOver(const QString& path, const Receipts& heir) const
{
    if (vouchFor(path))
        heir.record(path, readFile(path));
}

QByteArray Receipts::receiptFor(const QByteArray& bytes) const
{
    return hashOf(owner_.toUtf8() + hashOf(bytes));
}

} // namespace meikyu
