<!-- Every line with a tag on it must be a type error. -->
<script lang="ts"></script>

<game-2048 colour="red"></game-2048>
<game-2048 size={true}></game-2048>
<game-2048 keyboard="always"></game-2048>
<game-2048 max-undos={[]}></game-2048>
<game-2048 score={4}></game-2048>
<game-2048 messages={{ nonsense: '' }}></game-2048>
<game-2048 onScore={() => {}}></game-2048>
<game-2048 onscore={(event) => event.detail.tile}></game-2048>
<game-2048 onwin={(event) => event.detail.tile.length}></game-2048>
<game-2048-coach pace={true}></game-2048-coach>
<game-2048-coach size={4}></game-2048-coach>
<game-2048-coach onhint={(event) => event.detail.score}></game-2048-coach>
<game-2048-replay length={4}></game-2048-replay>
<game-2048-replay record={4}></game-2048-replay>
<game-2048-replay onerror={(event) => event.detail.code}></game-2048-replay>
