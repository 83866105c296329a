/* Reads and writes libibverbs' path record the way librdmacm's users do. */
#include <endian.h>
#include <infiniband/sa.h>
#include <string.h>

/* The record's fields one by one, in host order. verbs_cast.rs has the same struct. */
struct path {
	uint64_t service_id;
	uint8_t dgid[16], sgid[16];
	uint32_t flow_label;
	uint16_t dlid, slid, p_key, qos_class;
	uint8_t hop_limit, t_class, reversible, numb_path, sl, preference;
	uint8_t selectors[3], mtu, rate, packet_life_time;
};

const size_t record_size = sizeof(struct ibv_path_record);
const size_t record_alignment = _Alignof(struct ibv_path_record);

void read_record(const struct ibv_path_record *record, struct path *path)
{
	*path = (struct path){
		.service_id = be64toh(record->service_id),
		.dlid = be16toh(record->dlid),
		.slid = be16toh(record->slid),
		.flow_label = be32toh(record->flowlabel_hoplimit) >> 8 & 0xfffff,
		.hop_limit = be32toh(record->flowlabel_hoplimit) & 0xff,
		.t_class = record->tclass,
		.reversible = (record->reversible_numpath & IBV_PATH_RECORD_REVERSIBLE) != 0,
		.numb_path = record->reversible_numpath & ~IBV_PATH_RECORD_REVERSIBLE,
		.p_key = be16toh(record->pkey),
		.qos_class = be16toh(record->qosclass_sl) >> 4,
		.sl = be16toh(record->qosclass_sl) & 0xf,
		.selectors = { record->mtu >> 6, record->rate >> 6, record->packetlifetime >> 6 },
		.mtu = record->mtu & 0x3f,
		.rate = record->rate & 0x3f,
		.packet_life_time = record->packetlifetime & 0x3f,
		.preference = record->preference,
	};
	memcpy(path->dgid, record->dgid.raw, sizeof path->dgid);
	memcpy(path->sgid, record->sgid.raw, sizeof path->sgid);
}

/* The result lasts until the next call. */
const struct ibv_path_record *write_record(const struct path *path)
{
	static struct ibv_path_record record;

	record = (struct ibv_path_record){
		.service_id = htobe64(path->service_id),
		.dlid = htobe16(path->dlid),
		.slid = htobe16(path->slid),
		.flowlabel_hoplimit = htobe32(path->flow_label << 8 | path->hop_limit),
		.tclass = path->t_class,
		.reversible_numpath = (path->reversible ? IBV_PATH_RECORD_REVERSIBLE : 0) | path->numb_path,
		.pkey = htobe16(path->p_key),
		.qosclass_sl = htobe16(path->qos_class << 4 | path->sl),
		.mtu = path->selectors[0] << 6 | path->mtu,
		.rate = path->selectors[1] << 6 | path->rate,
		.packetlifetime = path->selectors[2] << 6 | path->packet_life_time,
		.preference = path->preference,
	};
	memcpy(record.dgid.raw, path->dgid, sizeof path->dgid);
	memcpy(record.sgid.raw, path->sgid, sizeof path->sgid);
	return &record;
}
