/* A libibumad for what ibsim cannot do. It ignores the first $IGNORE requests. It answers the next
 * with a refusal that belongs to another transaction, and then with the reassembled MAD in $REPLY,
 * which like the kernel it keeps until the caller has room for it. */
#include <errno.h>
#include <infiniband/umad.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATUS = 4, TRANSACTION_ID = 8, MAD_SIZE = 256 };

static uint8_t reply[4096];
static int reply_size, requests, queued;

int umad_init(void) { return 0; }
int umad_release_port(umad_port_t *port) { return 0; }
int umad_open_port(const char *name, int number) { return 3; }
int umad_close_port(int port) { return 0; }
size_t umad_size(void) { return sizeof(ib_user_mad_t); }
int umad_status(void *umad) { return 0; }

int umad_get_port(const char *name, int number, umad_port_t *port)
{
	*port = (umad_port_t){ .ca_name = "replay", .portnum = 1, .sm_lid = 7, .sm_sl = 5 };
	return 0;
}

int umad_register(int port, int class, int version, uint8_t rmpp, long methods[16 / sizeof(long)])
{
	return class == 3 && version == 2 && rmpp == 1 ? 0 : -EPERM;
}

int umad_set_addr(void *umad, int lid, int qp, int sl, int q_key)
{
	if (lid != 7 || qp != 1 || sl != 5 || q_key != (int)0x80010000)
		abort();
	return 0;
}

int umad_send(int port, int agent, void *umad, int length, int timeout, int retries)
{
	if (requests++ < atoi(getenv("IGNORE")))
		return 0;
	FILE *file = fopen(getenv("REPLY"), "rb");
	reply_size = fread(reply, 1, sizeof reply, file);
	fclose(file);
	memcpy(reply + TRANSACTION_ID, ((ib_user_mad_t *)umad)->data + TRANSACTION_ID, 8);
	queued = 2;
	return 0;
}

int umad_recv(int port, void *umad, int *length, int timeout)
{
	if (!queued)
		return -ETIMEDOUT;
	int stray = queued == 2, room = *length;
	*length = stray ? MAD_SIZE : reply_size;
	if (room < *length)
		return -ENOSPC;
	uint8_t *mad = memcpy(((ib_user_mad_t *)umad)->data, reply, *length);
	mad[TRANSACTION_ID + 7] += stray;
	mad[STATUS] += stray;
	queued--;
	return 0;
}
