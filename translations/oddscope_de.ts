<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>ClipExplanation</name>
    <message>
        <source>Switch to a typical normal clip of this context and back, at the same place and gain.</source>
        <translation>Zu einem typischen normalen Clip dieses Kontexts und zurück wechseln, an derselben Stelle und mit gleicher Verstärkung.</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>Pause (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>Hören (P)</translation>
    </message>
    <message>
        <source>Showing normal %1</source>
        <translation>Normaler Clip: %1</translation>
    </message>
    <message>
        <source>Normal clip (N)</source>
        <translation>Normaler Clip (N)</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 (paper: %2)</source>
        <translation>%1 (Paper: %2)</translation>
    </message>
    <message>
        <source>, on audio %1</source>
        <translation>, bei Audio %1</translation>
    </message>
    <message>
        <source>, on tables %1</source>
        <translation>, bei Tabellen %1</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Use less data, a smaller batch or narrower layers, or train fewer runs at once.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus. Verwenden Sie weniger Daten, einen kleineren Batch oder schmalere Schichten, oder trainieren Sie weniger Läufe gleichzeitig.</translation>
    </message>
    <message>
        <source>CUDA reports &quot;%1&quot;.</source>
        <translation>CUDA meldet „%1“.</translation>
    </message>
    <message>
        <source>this Oddscope was built with a LibTorch that has no CUDA support. On a machine with an NVIDIA driver, ./run.sh sets up one that has.</source>
        <translation>dieses Oddscope wurde mit einem LibTorch ohne CUDA-Unterstützung gebaut. Auf einem Rechner mit NVIDIA-Treiber richtet ./run.sh eines mit CUDA ein.</translation>
    </message>
    <message>
        <source>%1 is below %2</source>
        <translation>%1 liegt unter %2</translation>
    </message>
    <message>
        <source>the same seed gave other scores</source>
        <translation>derselbe Seed ergab andere Scores</translation>
    </message>
    <message>
        <source>its weights give other scores on the CPU</source>
        <translation>die Gewichte ergeben auf der CPU andere Scores</translation>
    </message>
    <message>
        <source>Change how the data is read. May be repeated.</source>
        <translation>Ändern, wie die Daten gelesen werden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>Einstellungen:</translation>
    </message>
    <message>
        <source> for %1</source>
        <translation> für %1</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Which channel to use, counted from 0.</source>
        <translation>Der zu verwendende Kanal, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>In Hz; recordings at other rates are resampled. 0 takes the commonest rate among the files.</source>
        <translation>In Hz; Aufnahmen mit anderen Raten werden neu abgetastet. 0 nimmt die häufigste Rate unter den Dateien.</translation>
    </message>
    <message>
        <source>Clip seconds</source>
        <translation>Cliplänge (s)</translation>
    </message>
    <message>
        <source>Cuts longer recordings into clips of this length and drops the rest. 0 keeps them whole.</source>
        <translation>Schneidet längere Aufnahmen in Clips dieser Länge und verwirft den Rest. 0 lässt sie ganz.</translation>
    </message>
    <message>
        <source>FFT size</source>
        <translation>FFT-Größe</translation>
    </message>
    <message>
        <source>Samples in a frame.</source>
        <translation>Abtastwerte in einem Frame.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Hop</translation>
    </message>
    <message>
        <source>Samples from one frame to the next.</source>
        <translation>Abtastwerte von einem Frame zum nächsten.</translation>
    </message>
    <message>
        <source>Mel bands</source>
        <translation>Mel-Bänder</translation>
    </message>
    <message>
        <source>Bands from 0 Hz to half the sample rate.</source>
        <translation>Bänder von 0 Hz bis zur halben Abtastrate.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>What the first and last frames see beyond the clip.</source>
        <translation>Was die ersten und letzten Frames außerhalb des Clips sehen.</translation>
    </message>
    <message>
        <source>Frames a row</source>
        <translation>Frames/Zeile</translation>
    </message>
    <message>
        <source>How many frames in a row a detector sees at once.</source>
        <translation>Wie viele aufeinanderfolgende Frames ein Detektor auf einmal sieht.</translation>
    </message>
    <message>
        <source>Unknown preset &quot;%1&quot;. Use mimii, dcase2020 or dcase2023.</source>
        <translation>Unbekannte Vorlage „%1“. Verwenden Sie mimii, dcase2020 oder dcase2023.</translation>
    </message>
    <message>
        <source>Unknown feature setting &quot;%1&quot;. The settings are %2.</source>
        <translation>Unbekannte Merkmalseinstellung „%1“. Die Einstellungen sind %2.</translation>
    </message>
    <message>
        <source>With bands=%1 and fft=%2 at %3 Hz, mel band %4 is empty. Lower bands or raise fft.</source>
        <translation>Mit bands=%1 und fft=%2 bei %3 Hz ist das Mel-Band %4 leer. Verringern Sie bands oder erhöhen Sie fft.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trenner</translation>
    </message>
    <message>
        <source>What stands between a table&apos;s cells.</source>
        <translation>Was zwischen den Zellen einer Tabelle steht.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>How to read a number such as 1,234.</source>
        <translation>Wie eine Zahl wie 1,234 zu lesen ist.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns.</source>
        <translation>Ob die erste Zeile einer Tabelle die Spalten benennt.</translation>
    </message>
    <message>
        <source>Unknown table setting &quot;%1&quot;. The settings are separator, decimal and header.</source>
        <translation>Unbekannte Tabelleneinstellung „%1“. Die Einstellungen sind separator, decimal und header.</translation>
    </message>
    <message>
        <source>This method cannot learn another context without training anew.</source>
        <translation>Diese Methode kann ohne neues Training keinen weiteren Kontext lernen.</translation>
    </message>
    <message>
        <source>%1 cores, %2</source>
        <translation>%1 Kerne, %2</translation>
    </message>
    <message>
        <source>Unknown device &quot;%1&quot;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>Unbekanntes Gerät „%1“. Verwenden Sie auto, cpu, cuda oder cuda:N.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>there is no GPU with that number.</source>
        <translation>es gibt keine GPU mit dieser Nummer.</translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded: %1</source>
        <translation>LibTorch kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>An autoencoder with one hidden layer has no inner layer for FiLM. Set film to hidden.</source>
        <translation>Ein Autoencoder mit einer verborgenen Schicht hat keine innere Schicht für FiLM. Setzen Sie film auf hidden.</translation>
    </message>
    <message>
        <source>Steps on sounds</source>
        <translation>Schritte (Audio)</translation>
    </message>
    <message>
        <source>Of the convolutional network that is the discriminator for sounds. With 0 they follow the amount of sound.</source>
        <translation>Für das Faltungsnetz, das bei Audiodaten der Diskriminator ist. Bei 0 richten sie sich nach der Datenmenge.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The recommended detector: the distance to the context&apos;s nearest normal samples, and on images and sounds also a network that learns to tell the contexts apart.</source>
        <translation>Der empfohlene Detektor: der Abstand zu den nächsten normalen Proben des Kontexts, bei Bildern und Audiodaten zusätzlich ein Netz, das die Kontexte zu unterscheiden lernt.</translation>
    </message>
    <message>
        <source>CANDE contrast</source>
        <translation>CANDE Kontrast</translation>
    </message>
    <message>
        <source>CANDE that is also shown samples in wrong contexts, and learns to rebuild only that context&apos;s mean for them.</source>
        <translation>CANDE, das Proben auch in falschen Kontexten sieht und lernt, für sie nur den Mittelwert des jeweiligen Kontexts zu rekonstruieren.</translation>
    </message>
    <message>
        <source>CANDE embedding %1</source>
        <translation>CANDE Embedding %1</translation>
    </message>
    <message>
        <source>CANDE conditioned on each context&apos;s mean embedding, %1 wide, from a network that learns to tell the contexts apart.</source>
        <translation>CANDE, konditioniert auf das mittlere Embedding (Breite %1) jedes Kontexts aus einem Netz, das die Kontexte zu unterscheiden lernt.</translation>
    </message>
    <message>
        <source>CANDE interpolate</source>
        <translation>CANDE Interpolation</translation>
    </message>
    <message>
        <source>CANDE that predicts a window&apos;s centre frame from the others, and so cannot copy a sudden sound.</source>
        <translation>CANDE, das den mittleren Frame eines Fensters aus den übrigen vorhersagt und ein plötzliches Geräusch daher nicht kopieren kann.</translation>
    </message>
    <message>
        <source>CANDE one-hot</source>
        <translation>CANDE One-Hot</translation>
    </message>
    <message>
        <source>One autoencoder whose layers are scaled and shifted by the one-hot context.</source>
        <translation>Ein Autoencoder, dessen Schichten der One-Hot-Kontext skaliert und verschiebt.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Layers of Gaussian processes, encoder and decoder together. One layer has no latent space.</source>
        <translation>Schichten von Gauß-Prozessen, Encoder und Decoder zusammen. Mit nur einer Schicht gibt es keinen latenten Raum.</translation>
    </message>
    <message>
        <source>Gaussian processes</source>
        <translation>Gauß-Prozesse</translation>
    </message>
    <message>
        <source>One layer of Gaussian processes from a sample to itself.</source>
        <translation>Eine Schicht von Gauß-Prozessen, die eine Probe auf sich selbst abbildet.</translation>
    </message>
    <message>
        <source>Gaussian processes into a latent space and back.</source>
        <translation>Gauß-Prozesse in einen latenten Raum und zurück.</translation>
    </message>
    <message>
        <source>Its likelihood suits each column.</source>
        <translation>Die Likelihood passt zur jeweiligen Spalte.</translation>
    </message>
    <message>
        <source>Its likelihood is Gaussian.</source>
        <translation>Die Likelihood ist gaußsch.</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>Diskriminator</translation>
    </message>
    <message>
        <source>A network that learns to tell the contexts apart. The score is minus the logarithm of its chance for the sample&apos;s own.</source>
        <translation>Ein Netz, das die Kontexte zu unterscheiden lernt. Der Score ist der negative Logarithmus seiner Wahrscheinlichkeit für den eigenen Kontext der Probe.</translation>
    </message>
    <message>
        <source>Individual AEs</source>
        <translation>Einzelne AEs</translation>
    </message>
    <message>
        <source>One autoencoder per context: the reference that a single model tries to match.</source>
        <translation>Ein Autoencoder je Kontext: die Referenz, die ein einzelnes Modell zu erreichen versucht.</translation>
    </message>
    <message>
        <source>The forest cuts a column that the data does not have.</source>
        <translation>Der Wald teilt eine Spalte, die in den Daten nicht vorkommt.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>More trees give steadier scores.</source>
        <translation>Mehr Bäume ergeben stabilere Scores.</translation>
    </message>
    <message>
        <source>Rows a tree</source>
        <translation>Zeilen/Baum</translation>
    </message>
    <message>
        <source>The training rows that each tree is grown on, drawn by seed.</source>
        <translation>Die Trainingszeilen, aus denen jeder Baum entsteht, gezogen nach Seed.</translation>
    </message>
    <message>
        <source>Isolation forest</source>
        <translation>Isolation Forest</translation>
    </message>
    <message>
        <source>Random cuts of the columns: what few cuts set apart is novel.</source>
        <translation>Zufällige Schnitte durch die Spalten: Was sich mit wenigen Schnitten abtrennen lässt, ist neuartig.</translation>
    </message>
    <message>
        <source>Probabilistic model</source>
        <translation>Probabilistisches Modell</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Likelihood</translation>
    </message>
    <message>
        <source>Mixed is Gaussian for numbers, Bernoulli for pixels and two-valued columns, and softmax for other categories. Gaussian takes categories as one-hot numbers.</source>
        <translation>„mixed“ nimmt Gauß für Zahlen, Bernoulli für Pixel und zweiwertige Spalten und Softmax für andere Kategorien. „gaussian“ behandelt Kategorien als One-Hot-Zahlen.</translation>
    </message>
    <message>
        <source>Least noise</source>
        <translation>Min. Rauschen</translation>
    </message>
    <message>
        <source>The smallest deviation that a Gaussian likelihood may have, after scaling.</source>
        <translation>Die kleinste Streuung, die eine Gauß-Likelihood nach der Skalierung haben darf.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Monte Carlo draws for a score. Training takes one a step.</source>
        <translation>Monte-Carlo-Ziehungen für einen Score. Das Training nimmt eine je Schritt.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Whether all Gaussian values have one learned variance, or each its own.</source>
        <translation>Ob alle gaußschen Werte eine gemeinsame gelernte Varianz haben oder jeder seine eigene.</translation>
    </message>
    <message>
        <source>Latent width</source>
        <translation>Latente Breite</translation>
    </message>
    <message>
        <source>The dimensions of the latent space, and the Gaussian processes in each hidden layer.</source>
        <translation>Die Dimensionen des latenten Raums und die Zahl der Gauß-Prozesse in jeder verborgenen Schicht.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>RBF has cosines and sines as its random features, and arc-cosine has ReLUs.</source>
        <translation>„rbf“ hat Kosinus und Sinus als Zufallsmerkmale, „arc-cosine“ hat ReLUs.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Random frequencies per layer. RBF makes two features of each.</source>
        <translation>Zufällige Frequenzen je Schicht. RBF macht aus jeder zwei Merkmale.</translation>
    </message>
    <message>
        <source>Length scale</source>
        <translation>Längenskala</translation>
    </message>
    <message>
        <source>The first length scales, in roots of a layer&apos;s number of inputs. Each is then learned.</source>
        <translation>Die anfänglichen Längenskalen, in Vielfachen der Wurzel aus der Eingangszahl einer Schicht. Jede wird danach gelernt.</translation>
    </message>
    <message>
        <source>First deviation</source>
        <translation>Startstreuung</translation>
    </message>
    <message>
        <source>The deviation that the posterior over the weights starts with; 1 is the prior&apos;s.</source>
        <translation>Die Streuung, mit der der Posterior der Gewichte beginnt; 1 ist die des Priors.</translation>
    </message>
    <message>
        <source>Omega noise</source>
        <translation>Omega-Rauschen</translation>
    </message>
    <message>
        <source>Whether the noise of the frequencies is drawn once, or in every draw as that of the weights is.</source>
        <translation>Ob das Rauschen der Frequenzen einmal gezogen wird oder, wie das der Gewichte, bei jeder Ziehung.</translation>
    </message>
    <message>
        <source>Hold Omega</source>
        <translation>Omega halten</translation>
    </message>
    <message>
        <source>The share of the steps for which the posterior over the frequencies stays as it began.</source>
        <translation>Der Anteil der Schritte, in denen der Posterior der Frequenzen unverändert bleibt.</translation>
    </message>
    <message>
        <source>Hold kernel</source>
        <translation>Kernel halten</translation>
    </message>
    <message>
        <source>The share of the steps for which length scales, variances and noise stay as they began.</source>
        <translation>Der Anteil der Schritte, in denen Längenskalen, Varianzen und Rauschen unverändert bleiben.</translation>
    </message>
    <message>
        <source>%1 of the encoder</source>
        <translation>%1 des Encoders</translation>
    </message>
    <message>
        <source>%1 of the decoder</source>
        <translation>%1 des Decoders</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>The most passes that scoring a row takes. With more columns than this, several are predicted in each.</source>
        <translation>Die Höchstzahl an Durchgängen zum Bewerten einer Zeile. Bei mehr Spalten werden je Durchgang mehrere vorhergesagt.</translation>
    </message>
    <message>
        <source>A network that predicts each column from those before it, in any order.</source>
        <translation>Ein Netz, das jede Spalte aus den vorangehenden vorhersagt, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>The score is the mean distance to so many.</source>
        <translation>Der Score ist der mittlere Abstand zu so vielen Nachbarn.</translation>
    </message>
    <message>
        <source>Kept samples</source>
        <translation>Max. Proben</translation>
    </message>
    <message>
        <source>The most training samples of a context to compare with, drawn by seed. Scoring takes time in proportion.</source>
        <translation>Die Höchstzahl an Trainingsproben eines Kontexts, mit denen verglichen wird, gezogen nach Seed. Die Bewertungsdauer wächst proportional dazu.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Neighbours are sought along so many principal components. What lies outside of them counts in full.</source>
        <translation>Nachbarn werden entlang so vieler Hauptkomponenten gesucht. Was außerhalb davon liegt, zählt voll.</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Shrinkage</translation>
    </message>
    <message>
        <source>From near 0 for full whitening to 1 for plain distances.</source>
        <translation>Von nahe 0 für volles Whitening bis 1 für einfache Abstände.</translation>
    </message>
    <message>
        <source>Nearest normals</source>
        <translation>Nächste Normale</translation>
    </message>
    <message>
        <source>The kept samples do not fit their contexts.</source>
        <translation>Die gespeicherten Proben passen nicht zu ihren Kontexten.</translation>
    </message>
    <message>
        <source>The whitened distance to the nearest normal samples of the context.</source>
        <translation>Der Abstand zu den nächsten normalen Proben des Kontexts, nach Whitening.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The length of training in batches, with 16 validations on the way.</source>
        <translation>Die Trainingslänge in Batches, mit 16 Validierungen zwischendurch.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>The length of training in passes over the data, with a validation after each.</source>
        <translation>Die Trainingslänge in Durchgängen durch die Daten, mit einer Validierung nach jedem.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Rows per step.</source>
        <translation>Zeilen je Schritt.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Adam&apos;s rate; under the one-cycle schedule, its peak.</source>
        <translation>Die Rate von Adam; beim Verlauf „one-cycle“ ihr Höchstwert.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>One-cycle raises the learning rate over the first 15% of the steps, then lowers it to 0.</source>
        <translation>„one-cycle“ erhöht die Lernrate in den ersten 15 % der Schritte und senkt sie dann auf 0.</translation>
    </message>
    <message>
        <source>Share of data</source>
        <translation>Datenanteil</translation>
    </message>
    <message>
        <source>The share of each context&apos;s training and validation samples that is used.</source>
        <translation>Der verwendete Anteil der Trainings- und Validierungsproben jedes Kontexts.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Mixed trains with bfloat16 in the large matrix products, on processors that have it. Weights and scores stay float32.</source>
        <translation>„mixed“ trainiert in den großen Matrixprodukten mit bfloat16, sofern der Prozessor es beherrscht. Gewichte und Scores bleiben float32.</translation>
    </message>
    <message>
        <source>Input scaling</source>
        <translation>Normierung</translation>
    </message>
    <message>
        <source>Standard gives each band or pixel a mean of 0 and a deviation of 1 over the training samples. A table&apos;s numbers always get that.</source>
        <translation>„standard“ bringt jedes Band oder Pixel über die Trainingsproben auf Mittelwert 0 und Streuung 1. Für die Zahlen einer Tabelle geschieht das immer.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>The widths of the hidden layers: in an autoencoder those of the encoder, which the decoder mirrors.</source>
        <translation>Die Breiten der verborgenen Schichten: beim Autoencoder die des Encoders, die der Decoder spiegelt.</translation>
    </message>
    <message>
        <source>FiLM layers</source>
        <translation>FiLM-Schichten</translation>
    </message>
    <message>
        <source>Which layers the context modulates: all but the output (hidden), all but the first and the output (inner), or all.</source>
        <translation>Welche Schichten der Kontext moduliert: alle außer der Ausgabe (hidden), alle außer der ersten und der Ausgabe (inner) oder alle (all).</translation>
    </message>
    <message>
        <source>The discriminator&apos;s widths before its embedding layer.</source>
        <translation>Die Breiten des Diskriminators vor seiner Embedding-Schicht.</translation>
    </message>
    <message>
        <source>Context discriminator</source>
        <translation>Kontext-Diskriminator</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Min-max scales each dimension of the context embeddings to [0, 1]. Centred also subtracts the contexts&apos; mean and slows FiLM in proportion to the width, which keeps wide embeddings stable.</source>
        <translation>„min-max“ skaliert jede Dimension der Kontext-Embeddings auf [0, 1]. „centred“ zieht zudem das Mittel der Kontexte ab und bremst FiLM proportional zur Breite, was breite Embeddings stabil hält.</translation>
    </message>
    <message>
        <source>Layers in %</source>
        <translation>Schichten (%)</translation>
    </message>
    <message>
        <source>The encoder&apos;s widths in percent of the input&apos;s, down to the bottleneck. The decoder mirrors them.</source>
        <translation>Die Breiten des Encoders in Prozent der Eingabebreite, bis hinab zum Engpass. Der Decoder spiegelt sie.</translation>
    </message>
    <message>
        <source>A plain autoencoder with one hidden layer, sized by its input.</source>
        <translation>Ein einfacher Autoencoder mit einer verborgenen Schicht, bemessen nach seiner Eingabe.</translation>
    </message>
    <message>
        <source>A plain autoencoder with five hidden layers, sized by its input.</source>
        <translation>Ein einfacher Autoencoder mit fünf verborgenen Schichten, bemessen nach seiner Eingabe.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>The most training rows that carry a kernel, drawn by seed. The fit takes their square in time and memory.</source>
        <translation>Die Höchstzahl an Trainingszeilen, die einen Kernel tragen, gezogen nach Seed. Zeit und Speicher der Anpassung wachsen quadratisch damit.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>The kernel&apos;s deviation, in median distances from a row to its nearest neighbour.</source>
        <translation>Die Streuung des Kernels, in Vielfachen des Medianabstands einer Zeile zu ihrem nächsten Nachbarn.</translation>
    </message>
    <message>
        <source>Kernel density</source>
        <translation>Kerndichte</translation>
    </message>
    <message>
        <source>A kernel density that gives outlying training samples less weight, after Kim and Scott.</source>
        <translation>Eine Kerndichteschätzung, die Ausreißer unter den Trainingsproben geringer gewichtet, nach Kim und Scott.</translation>
    </message>
    <message>
        <source>Unconditioned AE</source>
        <translation>AE ohne Kontext</translation>
    </message>
    <message>
        <source>One autoencoder for all contexts, which is never told the context.</source>
        <translation>Ein Autoencoder für alle Kontexte, der den Kontext nie erfährt.</translation>
    </message>
    <message>
        <source>A variational autoencoder with one hidden layer on each side.</source>
        <translation>Ein Variational Autoencoder mit einer verborgenen Schicht auf jeder Seite.</translation>
    </message>
    <message>
        <source>A variational autoencoder with two hidden layers on each side.</source>
        <translation>Ein Variational Autoencoder mit zwei verborgenen Schichten auf jeder Seite.</translation>
    </message>
    <message>
        <source>Two layers of Gaussian processes from a latent space, whose posterior a network gives.</source>
        <translation>Zwei Schichten von Gauß-Prozessen aus einem latenten Raum, dessen Posterior ein Netz liefert.</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; does not have the shape that the model&apos;s settings give.</source>
        <translation>Das Array „%1“ hat nicht die Form, die sich aus den Einstellungen des Modells ergibt.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Training diverged: the loss grew to over %1 times its first value. Lower %2, which is %3.</source>
        <translation>Das Training ist divergiert: Der Verlust stieg auf über das %1-Fache seines Anfangswerts. Verringern Sie %2, derzeit %3.</translation>
    </message>
    <message>
        <source>%1 predicts a frame of sound from its neighbours, so it needs sounds with at least %2 frames in a window.</source>
        <translation>%1 sagt einen Audio-Frame aus seinen Nachbarn vorher und benötigt daher Audiodaten mit mindestens %2 Frames je Fenster.</translation>
    </message>
    <message>
        <source>%1 learns to tell contexts apart, so it needs at least %2 of them.</source>
        <translation>%1 lernt, Kontexte zu unterscheiden, und benötigt daher mindestens %2 davon.</translation>
    </message>
    <message>
        <source>Unknown method &quot;%1&quot;. The methods are %2.</source>
        <translation>Unbekannte Methode „%1“. Die Methoden sind %2.</translation>
    </message>
    <message>
        <source>, on sounds %1</source>
        <translation>, bei Audio %1</translation>
    </message>
    <message>
        <source>cuda is not available: %1</source>
        <translation>cuda ist nicht verfügbar: %1</translation>
    </message>
    <message>
        <source>The array &quot;table.category_counts&quot; is damaged.</source>
        <translation>Das Array „table.category_counts“ ist beschädigt.</translation>
    </message>
    <message>
        <source>No column that is in use varies among the training rows, so there is nothing to learn.</source>
        <translation>Keine verwendete Spalte variiert in den Trainingszeilen, daher gibt es nichts zu lernen.</translation>
    </message>
    <message>
        <source>With its categories as one-hot values, the table has more than the limit of %1 numbers. Ignore the columns that have the most categories.</source>
        <translation>Mit ihren Kategorien als One-Hot-Werten überschreitet die Tabelle die Grenze von %1 Zahlen. Ignorieren Sie die Spalten mit den meisten Kategorien.</translation>
    </message>
    <message>
        <source>The device ran out of memory. Use a smaller batch or narrower layers, or train fewer runs at once.</source>
        <translation>Der Speicher des Geräts reicht nicht aus. Verwenden Sie einen kleineren Batch oder schmalere Schichten, oder trainieren Sie weniger Läufe gleichzeitig.</translation>
    </message>
    <message>
        <source>No chosen method has the setting &quot;%1&quot;. Their settings are %2.</source>
        <translation>Keine gewählte Methode hat die Einstellung „%1“. Ihre Einstellungen sind %2.</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; is missing or has the wrong type.</source>
        <translation>Das Array „%1“ fehlt oder hat den falschen Typ.</translation>
    </message>
    <message>
        <source>Unknown recipe &quot;%1&quot;. Use default or paper.</source>
        <translation>Unbekanntes Rezept „%1“. Verwenden Sie default oder paper.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>1 to %1 comma-separated widths from %2 to %3</source>
        <translation>eine Liste aus 1 bis %1 kommagetrennten Breiten von %2 bis %3</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>The setting %1 must be %2, not &quot;%3&quot;.</source>
        <translation>Die Einstellung %1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>Exactly one of the settings %1 and %2 must be above 0.</source>
        <translation>Genau eine der Einstellungen %1 und %2 muss größer als 0 sein.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>ROC curves, with each AUC and its 95% bootstrap interval</source>
        <translation>ROC-Kurven, jeweils mit AUC und deren 95-%-Bootstrap-Intervall</translation>
    </message>
    <message>
        <source>Precision against recall, with each average precision and its 95% bootstrap interval</source>
        <translation>Präzision gegen Recall, jeweils mit mittlerer Präzision und deren 95-%-Bootstrap-Intervall</translation>
    </message>
    <message>
        <source>ROC curves by context, with their AUCs and thresholds</source>
        <translation>ROC-Kurven nach Kontext, mit ihren AUCs und Schwellen</translation>
    </message>
    <message>
        <source>Test scores and thresholds</source>
        <translation>Test-Scores und Schwellen</translation>
    </message>
    <message>
        <source>The course of training</source>
        <translation>Der Trainingsverlauf</translation>
    </message>
    <message>
        <source>Average precision on the test rows while training</source>
        <translation>Mittlere Präzision auf den Testzeilen während des Trainings</translation>
    </message>
    <message>
        <source>Test average precision against training time</source>
        <translation>Mittlere Test-Präzision über der Trainingszeit</translation>
    </message>
    <message>
        <source>Test log-likelihood against training time</source>
        <translation>Test-Log-Likelihood über der Trainingszeit</translation>
    </message>
    <message>
        <source>A map of the samples</source>
        <translation>Eine Karte der Proben</translation>
    </message>
    <message>
        <source>The samples in the latent space</source>
        <translation>Die Proben im latenten Raum</translation>
    </message>
    <message>
        <source>Each sample&apos;s score against that from another run</source>
        <translation>Der Score jeder Probe gegen den aus einem anderen Lauf</translation>
    </message>
    <message>
        <source>The mean score of held-out samples under each context</source>
        <translation>Der mittlere Score der Holdout-Proben unter jedem Kontext</translation>
    </message>
    <message>
        <source>Which context the discriminator names for held-out samples</source>
        <translation>Welchen Kontext der Diskriminator für Holdout-Proben nennt</translation>
    </message>
    <message>
        <source>Distances between the contexts, where 1 is the farthest</source>
        <translation>Abstände zwischen den Kontexten, wobei 1 der größte ist</translation>
    </message>
    <message>
        <source>FiLM&apos;s parameters in one layer</source>
        <translation>Die FiLM-Parameter einer Schicht</translation>
    </message>
    <message>
        <source>The input against what the model expects</source>
        <translation>Die Eingabe im Vergleich zur Erwartung des Modells</translation>
    </message>
    <message>
        <source>The input against what the model expects under another context</source>
        <translation>Die Eingabe im Vergleich zur Erwartung des Modells unter einem anderen Kontext</translation>
    </message>
    <message>
        <source>The input beside a normal training sample that is like it</source>
        <translation>Die Eingabe neben einer ähnlichen normalen Trainingsprobe</translation>
    </message>
    <message>
        <source>Test samples with their scores, where ◆ is novel</source>
        <translation>Testproben mit ihren Scores; ◆ steht für neuartig</translation>
    </message>
    <message>
        <source>How many test samples are flagged and passed</source>
        <translation>Wie viele Testproben Alarm auslösen und wie viele OK sind</translation>
    </message>
    <message>
        <source>Each method in each context</source>
        <translation>Jede Methode in jedem Kontext</translation>
    </message>
    <message>
        <source>Average ranks, where methods whose bars do not overlap differ by Nemenyi&apos;s test at 5%</source>
        <translation>Mittlere Ränge; Methoden, deren Balken sich nicht überlappen, unterscheiden sich nach dem Nemenyi-Test auf dem 5-%-Niveau</translation>
    </message>
</context>
<context>
    <name>ImageExplanation</name>
    <message>
        <source>Red: the input has more than the model expects. Blue: it has less.</source>
        <translation>Rot: Die Eingabe hat mehr, als das Modell erwartet. Blau: weniger.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Input − reconstruction</source>
        <translation>Eingabe − Rekonstruktion</translation>
    </message>
    <message>
        <source>Predictive deviation</source>
        <translation>Vorhersagestreuung</translation>
    </message>
    <message>
        <source>Part in the score</source>
        <translation>Anteil am Score</translation>
    </message>
    <message>
        <source>Predictive mean</source>
        <translation>Vorhersagemittel</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>add-context needs --out FILE.</source>
        <translation>add-context benötigt --out FILE.</translation>
    </message>
    <message>
        <source>Added the context &quot;%1&quot;.</source>
        <translation>Kontext „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Left out %1 samples that are labelled as novel.</source>
        <translation>%1 als neuartig gelabelte Proben wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Teach a model another context from a few of its normal samples</source>
        <translation>Einem Modell aus wenigen normalen Proben einen weiteren Kontext beibringen</translation>
    </message>
    <message>
        <source>The new context&apos;s name. Default: from the samples&apos; columns or MIMII or DCASE paths.</source>
        <translation>Der Name des neuen Kontexts. Standard: aus den Spalten oder den MIMII- bzw. DCASE-Pfaden der Proben.</translation>
    </message>
    <message>
        <source>The model file to write. Required.</source>
        <translation>Die zu schreibende Modelldatei. Erforderlich.</translation>
    </message>
    <message>
        <source>Change how a table&apos;s text is read, as for new. May be repeated.</source>
        <translation>Ändern, wie der Text einer Tabelle gelesen wird, wie bei new. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Usage: %1

%2.
</source>
        <translation>Aufruf: %1

%2.
</translation>
    </message>
    <message>
        <source> Default: %1.</source>
        <translation> Standard: %1.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 benötigt %2.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>oddscope: %1
See: oddscope %2 --help</source>
        <translation>oddscope: %1
Siehe: oddscope %2 --help</translation>
    </message>
    <message>
        <source>Oddscope finds what is novel in its context.

Usage:
</source>
        <translation>Oddscope findet, was in seinem Kontext neuartig ist.

Aufruf:
</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>Das Fenster öffnen</translation>
    </message>
    <message>
        <source>
For a command&apos;s options: oddscope COMMAND --help
</source>
        <translation>
Optionen eines Befehls: oddscope COMMAND --help
</translation>
    </message>
    <message>
        <source>The output cannot be written (%1).</source>
        <translation>Die Ausgabe kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 muss eine ganze Zahl von 1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3.</source>
        <translation>--%1 muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>--%1 needs KEY=VALUE, not &quot;%2&quot;.</source>
        <translation>--%1 benötigt KEY=VALUE, nicht „%2“.</translation>
    </message>
    <message>
        <source>The project has no run of %1 with seed %2.</source>
        <translation>Das Projekt hat keinen Lauf von %1 mit Seed %2.</translation>
    </message>
    <message>
        <source>Of several such runs, this is the newest: %1</source>
        <translation>Von mehreren solchen Läufen ist dies der neueste: %1</translation>
    </message>
    <message>
        <source>Left out a damaged run: %1</source>
        <translation>Beschädigter Lauf ausgelassen: %1</translation>
    </message>
    <message>
        <source>Outdated runs left out: %1. The data, contexts or split have changed since they trained.</source>
        <translation>Ausgelassene veraltete Läufe: %1. Daten, Kontexte oder Aufteilung haben sich seit ihrem Training geändert.</translation>
    </message>
    <message>
        <source>There are no results yet. Make some with: oddscope train PROJECT --method NAME</source>
        <translation>Es gibt noch keine Ergebnisse. Erzeugen Sie welche mit: oddscope train PROJECT --method NAME</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Print versions and check each method on each device</source>
        <translation>Versionen ausgeben und jede Methode auf jedem Gerät prüfen</translation>
    </message>
    <message>
        <source>export-model needs --method NAME and --out FILE.</source>
        <translation>export-model benötigt --method NAME und --out FILE.</translation>
    </message>
    <message>
        <source>Write a run as one file that can score new data</source>
        <translation>Einen Lauf als einzelne Datei schreiben, die neue Daten bewerten kann</translation>
    </message>
    <message>
        <source>The run&apos;s method. Required.</source>
        <translation>Die Methode des Laufs. Erforderlich.</translation>
    </message>
    <message>
        <source>The run&apos;s seed.</source>
        <translation>Der Seed des Laufs.</translation>
    </message>
    <message>
        <source>The file to write. Required.</source>
        <translation>Die zu schreibende Datei. Erforderlich.</translation>
    </message>
    <message>
        <source>Set the thresholds by this rate, such as 0.01. Default: the project&apos;s thresholds.</source>
        <translation>Die Schwellen nach dieser Rate setzen, etwa 0.01. Standard: die Schwellen des Projekts.</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Print a sound&apos;s log-mel frames as CSV</source>
        <translation>Die Log-Mel-Frames einer Aufnahme als CSV ausgeben</translation>
    </message>
    <message>
        <source>figures needs --out DIR, and as its --format one of %1.</source>
        <translation>figures benötigt --out DIR und als --format einen der Werte %1.</translation>
    </message>
    <message>
        <source>oddscope: left out %1. %2</source>
        <translation>oddscope: %1 ausgelassen. %2</translation>
    </message>
    <message>
        <source>Write the pinned figures, or a standard set</source>
        <translation>Die angehefteten Abbildungen oder eine Standardauswahl schreiben</translation>
    </message>
    <message>
        <source>The folder to write into. Required.</source>
        <translation>Der Zielordner. Erforderlich.</translation>
    </message>
    <message>
        <source>csv gives the plotted numbers.</source>
        <translation>csv liefert die dargestellten Zahlen.</translation>
    </message>
    <message>
        <source>In millimetres. Default: as pinned, or 85.</source>
        <translation>In Millimetern. Standard: wie angeheftet, sonst 85.</translation>
    </message>
    <message>
        <source>The size of the text. Default: as pinned, or 7.</source>
        <translation>Die Schriftgröße. Standard: wie angeheftet, sonst 7.</translation>
    </message>
    <message>
        <source>Of a PNG, and of images in the others. Default: as pinned, or 300.</source>
        <translation>Für ein PNG und für Bilder in den anderen Formaten. Standard: wie angeheftet, sonst 300.</translation>
    </message>
    <message>
        <source>rows of %1 columns, with %2 missing cells</source>
        <translation>Zeilen mit %1 Spalten und %2 fehlenden Zellen</translation>
    </message>
    <message>
        <source>images of %1 x %2 pixels</source>
        <translation>Bilder mit %1 x %2 Pixeln</translation>
    </message>
    <message>
        <source>clips at %1 Hz</source>
        <translation>Clips mit %1 Hz</translation>
    </message>
    <message>
        <source>spectrograms of %1 bands</source>
        <translation>Spektrogramme mit %1 Bändern</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>, %1 for training and %2 for testing</source>
        <translation>, %1 zum Trainieren und %2 zum Testen</translation>
    </message>
    <message>
        <source>
Problems: %1
</source>
        <translation>
Probleme: %1
</translation>
    </message>
    <message>
        <source>Read data and say what it holds</source>
        <translation>Daten lesen und ihren Inhalt beschreiben</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>The project now reads %1.</source>
        <translation>Das Projekt liest jetzt %1.</translation>
    </message>
    <message>
        <source>Tell a project where its data has moved</source>
        <translation>Einem Projekt mitteilen, wohin seine Daten verschoben wurden</translation>
    </message>
    <message>
        <source>This run has no %1 space. It has: %2.</source>
        <translation>Dieser Lauf hat keinen Raum %1. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>map needs --method NAME.</source>
        <translation>map benötigt --method NAME.</translation>
    </message>
    <message>
        <source>--layout must be none, pca or tsne.</source>
        <translation>--layout muss none, pca oder tsne sein.</translation>
    </message>
    <message>
        <source>--layout-seed must be a whole number from 0 up.</source>
        <translation>--layout-seed muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>These are %1 of %2 samples, stratified by context and class.</source>
        <translation>Dies sind %1 von %2 Proben, geschichtet nach Kontext und Klasse.</translation>
    </message>
    <message>
        <source>Print where each sample lies in one of a run&apos;s spaces, as CSV</source>
        <translation>Die Lage jeder Probe in einem der Räume eines Laufs als CSV ausgeben</translation>
    </message>
    <message>
        <source>embedding, bottleneck, latent or input. Default: the first that the run has.</source>
        <translation>embedding, bottleneck, latent oder input. Standard: der erste Raum, den der Lauf hat.</translation>
    </message>
    <message>
        <source>none for all dimensions; pca or tsne for two.</source>
        <translation>none für alle Dimensionen; pca oder tsne für zwei.</translation>
    </message>
    <message>
        <source>t-SNE&apos;s seed.</source>
        <translation>Der Seed von t-SNE.</translation>
    </message>
    <message>
        <source>Print a stratified part of so many samples. Default: all, or %1 for t-SNE.</source>
        <translation>Eine geschichtete Auswahl von so vielen Proben ausgeben. Standard: alle, bei t-SNE %1.</translation>
    </message>
    <message>
        <source>Leave out the training and held-out samples.</source>
        <translation>Trainings- und Holdout-Proben auslassen.</translation>
    </message>
    <message>
        <source>Print the samples that were confirmed, dismissed or annotated, as CSV</source>
        <translation>Die bestätigten, verworfenen oder mit Notizen versehenen Proben als CSV ausgeben</translation>
    </message>
    <message>
        <source>
Settings, for train --set KEY=VALUE:
</source>
        <translation>
Einstellungen, für train --set KEY=VALUE:
</translation>
    </message>
    <message>
        <source>List the methods and their settings</source>
        <translation>Die Methoden und ihre Einstellungen auflisten</translation>
    </message>
    <message>
        <source>--contexts says what is normal and novel itself, so it goes without --context-by and --novel.</source>
        <translation>--contexts legt selbst fest, was normal und neuartig ist, und ist daher nicht mit --context-by und --novel kombinierbar.</translation>
    </message>
    <message>
        <source>The column %1 has no value &quot;%2&quot;. It has %3.</source>
        <translation>Die Spalte %1 hat keinen Wert „%2“. Sie hat %3.</translation>
    </message>
    <message>
        <source>--%1 is for the columns of a table.</source>
        <translation>--%1 gilt für die Spalten einer Tabelle.</translation>
    </message>
    <message>
        <source>The column %1 cannot be both the %2 and %3.</source>
        <translation>Die Spalte %1 kann nicht zugleich die Rollen %2 und %3 haben.</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> und %1 weitere</translation>
    </message>
    <message>
        <source>new needs --data DATA.</source>
        <translation>new benötigt --data DATA.</translation>
    </message>
    <message>
        <source>Problems in the data: %1. oddscope inspect lists them.</source>
        <translation>Probleme in den Daten: %1. oddscope inspect listet sie auf.</translation>
    </message>
    <message>
        <source>Make a project folder for some data</source>
        <translation>Einen Projektordner für Daten anlegen</translation>
    </message>
    <message>
        <source>The data&apos;s folder or file. It is read in place. Required.</source>
        <translation>Ordner oder Datei der Daten. Sie werden an Ort und Stelle gelesen. Erforderlich.</translation>
    </message>
    <message>
        <source>A group per context, normal classes : novel classes. MNIST&apos;s default: &quot;0,1,2:3 3,4,5:6 6,7,8:0&quot;.</source>
        <translation>Eine Gruppe je Kontext, normale Klassen : neuartige Klassen. Standard bei MNIST: &quot;0,1,2:3 3,4,5:6 6,7,8:0&quot;.</translation>
    </message>
    <message>
        <source>A context per value of these columns. MIMII&apos;s default: type,id.</source>
        <translation>Ein Kontext je Wert dieser Spalten. Standard bei MIMII: type,id.</translation>
    </message>
    <message>
        <source>The column that says what a sample is; for a table that has no such column, none.</source>
        <translation>Die Spalte, die angibt, was eine Probe ist; bei einer Tabelle ohne solche Spalte none.</translation>
    </message>
    <message>
        <source>The label&apos;s novel values; the others are normal.</source>
        <translation>Die neuartigen Werte des Labels; die übrigen sind normal.</translation>
    </message>
    <message>
        <source>Use only so many novel samples, drawn by each run&apos;s seed.</source>
        <translation>Nur so viele neuartige Proben verwenden, gezogen nach dem Seed des jeweiligen Laufs.</translation>
    </message>
    <message>
        <source>Columns of a table not to learn from.</source>
        <translation>Tabellenspalten, aus denen nicht gelernt wird.</translation>
    </message>
    <message>
        <source>Columns of a table to take as numbers.</source>
        <translation>Tabellenspalten, die als Zahlen gelten.</translation>
    </message>
    <message>
        <source>Columns of a table to take as categories.</source>
        <translation>Tabellenspalten, die als Kategorien gelten.</translation>
    </message>
    <message>
        <source>Use only the samples with these values. May be repeated.</source>
        <translation>Nur die Proben mit diesen Werten verwenden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Default: given where the data has a test part, mimii for MIMII, otherwise random.</source>
        <translation>Standard: given, wenn die Daten einen Testteil haben, mimii bei MIMII, sonst random.</translation>
    </message>
    <message>
        <source>report needs --out FILE, with the ending .html or .pdf.</source>
        <translation>report benötigt --out FILE mit der Endung .html oder .pdf.</translation>
    </message>
    <message>
        <source>Write the whole experiment as one HTML or PDF file</source>
        <translation>Das ganze Experiment als eine HTML- oder PDF-Datei schreiben</translation>
    </message>
    <message>
        <source>A table compares one metric: --pauc or --ap.</source>
        <translation>Eine Tabelle vergleicht nur eine Metrik: --pauc oder --ap.</translation>
    </message>
    <message>
        <source>The data has no SNR or domain &quot;%1&quot;. It has: %2</source>
        <translation>In den Daten gibt es „%1“ weder als SNR noch als Domäne. Vorhanden: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The project has no run of %1.</source>
        <translation>Das Projekt hat keinen Lauf von %1.</translation>
    </message>
    <message>
        <source>--test needs two methods, as in auto,cande-onehot.</source>
        <translation>--test benötigt zwei Methoden, etwa auto,cande-onehot.</translation>
    </message>
    <message>
        <source>Unknown format &quot;%1&quot;. Use %2.</source>
        <translation>Unbekanntes Format „%1“. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>--condition and --test need the format table, markdown or latex.</source>
        <translation>--condition und --test benötigen das Format table, markdown oder latex.</translation>
    </message>
    <message>
        <source>Print AUC per method and context</source>
        <translation>Die AUC je Methode und Kontext ausgeben</translation>
    </message>
    <message>
        <source>csv and json list every run; the others average over seeds.</source>
        <translation>csv und json listen jeden Lauf auf; die anderen mitteln über die Seeds.</translation>
    </message>
    <message>
        <source>Compare the partial AUC, up to a false-alarm rate of 0.1.</source>
        <translation>Die partielle AUC bis zu einer Fehlalarmrate von 0.1 vergleichen.</translation>
    </message>
    <message>
        <source>Compare the average precision.</source>
        <translation>Die mittlere Präzision vergleichen.</translation>
    </message>
    <message>
        <source>Compare at one SNR of MIMII, as in -6, or in one domain of DCASE.</source>
        <translation>Bei einem SNR von MIMII vergleichen, etwa -6, oder in einer Domäne von DCASE.</translation>
    </message>
    <message>
        <source>Also test the first method against the second, in pairs of seeds and of contexts.</source>
        <translation>Zusätzlich die erste Methode gegen die zweite testen, gepaart nach Seeds und nach Kontexten.</translation>
    </message>
    <message>
        <source>Also write each run&apos;s DCASE submission files into this folder.</source>
        <translation>Zusätzlich die DCASE-Abgabedateien jedes Laufs in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>--watch needs one folder as the input.</source>
        <translation>--watch benötigt genau einen Ordner als Eingabe.</translation>
    </message>
    <message>
        <source>oddscope: and %1 more.</source>
        <translation>oddscope: und %1 weitere.</translation>
    </message>
    <message>
        <source>For %1 of the inputs the model chose the context that fits best. What is normal in any context then passes; --context says which one is meant.</source>
        <translation>Für %1 der Eingaben hat das Modell den am besten passenden Kontext gewählt. Was in irgendeinem Kontext normal ist, gilt dann als OK; --context gibt an, welcher gemeint ist.</translation>
    </message>
    <message>
        <source>Print a score and a verdict for each new file or row, as CSV</source>
        <translation>Für jede neue Datei oder Zeile Score und Befund als CSV ausgeben</translation>
    </message>
    <message>
        <source>The context of all inputs. Default: from their columns or paths, or else the one that fits best.</source>
        <translation>Der Kontext aller Eingaben. Standard: aus ihren Spalten oder Pfaden, sonst der am besten passende.</translation>
    </message>
    <message>
        <source>Keep scoring the files of one folder as they finish arriving, until interrupted.</source>
        <translation>Die Dateien eines Ordners laufend bewerten, sobald sie vollständig sind, bis zum Abbruch.</translation>
    </message>
    <message>
        <source>Print every test sample&apos;s score as CSV</source>
        <translation>Den Score jeder Testprobe als CSV ausgeben</translation>
    </message>
    <message>
        <source>train needs --method NAME. oddscope methods lists the names.</source>
        <translation>train benötigt --method NAME. oddscope methods listet die Namen auf.</translation>
    </message>
    <message>
        <source>--first-seed must be a whole number from 0 to 1000000000.</source>
        <translation>--first-seed muss eine ganze Zahl von 0 bis 1000000000 sein.</translation>
    </message>
    <message>
        <source>Skipping %1 runs: Slurm has them in its queue.</source>
        <translation>%1 Läufe werden übersprungen: Sie stehen in der Warteschlange von Slurm.</translation>
    </message>
    <message>
        <source>Submitted %1 runs. Their logs are in %2/slurm.</source>
        <translation>%1 Läufe eingereicht. Ihre Protokolle liegen in %2/slurm.</translation>
    </message>
    <message>
        <source>--sbatch goes with --slurm.</source>
        <translation>--sbatch setzt --slurm voraus.</translation>
    </message>
    <message>
        <source>Skipping %1 of %2 runs: they exist already.</source>
        <translation>%1 von %2 Läufen werden übersprungen: Es gibt sie bereits.</translation>
    </message>
    <message>
        <source>Train and score the runs that the project lacks</source>
        <translation>Die Läufe trainieren und bewerten, die dem Projekt fehlen</translation>
    </message>
    <message>
        <source>What to train; see oddscope methods. Required.</source>
        <translation>Was trainiert wird; siehe oddscope methods. Erforderlich.</translation>
    </message>
    <message>
        <source>Train with so many seeds.</source>
        <translation>Mit so vielen Seeds trainieren.</translation>
    </message>
    <message>
        <source>The seeds count up from this.</source>
        <translation>Ab diesem Wert werden die Seeds hochgezählt.</translation>
    </message>
    <message>
        <source>Oddscope&apos;s settings, or the authors&apos;.</source>
        <translation>Die Einstellungen von Oddscope oder die der Autoren.</translation>
    </message>
    <message>
        <source>Change a setting in each method that has it. May be repeated.</source>
        <translation>Eine Einstellung in jeder Methode ändern, die sie hat. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Where to train; auto prefers GPUs.</source>
        <translation>Wo trainiert wird; auto bevorzugt GPUs.</translation>
    </message>
    <message>
        <source>How many runs train at once, each on one thread.</source>
        <translation>Wie viele Läufe gleichzeitig trainieren, jeder in einem Thread.</translation>
    </message>
    <message>
        <source>Submit the runs as a job array, and print its id.</source>
        <translation>Die Läufe als Job-Array einreichen und dessen ID ausgeben.</translation>
    </message>
    <message>
        <source>Options for sbatch, as in &quot;--partition=gpu --gpus=1&quot;. May be repeated.</source>
        <translation>Optionen für sbatch, etwa &quot;--partition=gpu --gpus=1&quot;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>oddscope: there is no display for the window. oddscope --help lists the commands that need none.</source>
        <translation>oddscope: Für das Fenster gibt es kein Display. oddscope --help listet die Befehle auf, die keines brauchen.</translation>
    </message>
    <message>
        <source>oddscope: the window opens one project or data folder, not &quot;%1&quot; and more.</source>
        <translation>oddscope: Das Fenster öffnet ein einzelnes Projekt oder einen Datenordner, nicht „%1“ und weitere.</translation>
    </message>
    <message>
        <source>oddscope: &quot;%1&quot; is neither a command nor a file or folder.</source>
        <translation>oddscope: „%1“ ist weder ein Befehl noch eine Datei oder ein Ordner.</translation>
    </message>
    <message>
        <source>is not a sound file that can be read (%1)</source>
        <translation>ist keine lesbare Audiodatei (%1)</translation>
    </message>
    <message>
        <source>has no channel %1: its channels are 0 to %2.</source>
        <translation>hat keinen Kanal %1, sondern die Kanäle 0 bis %2.</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 samples.</source>
        <translation>überschreitet die Grenze von %1 Abtastwerten.</translation>
    </message>
    <message>
        <source>is truncated or damaged: it holds less sound than its header announces.</source>
        <translation>ist abgeschnitten oder beschädigt: Es sind weniger Audiodaten enthalten, als der Header angibt.</translation>
    </message>
    <message>
        <source>holds samples that are not finite numbers.</source>
        <translation>enthält Abtastwerte, die keine endlichen Zahlen sind.</translation>
    </message>
    <message>
        <source>has %1 samples a second, too few to be brought to %2.</source>
        <translation>hat %1 Abtastwerte pro Sekunde, zu wenige für eine Umrechnung auf %2.</translation>
    </message>
    <message>
        <source>cannot be resampled (%1).</source>
        <translation>kann nicht neu abgetastet werden (%1).</translation>
    </message>
    <message>
        <source>The setting clip_seconds is too short: a clip needs %1 samples.</source>
        <translation>Die Einstellung clip_seconds ist zu kurz: Ein Clip benötigt %1 Abtastwerte.</translation>
    </message>
    <message>
        <source>is too short: it has %1 samples, and needs %2.</source>
        <translation>ist zu kurz: %1 Abtastwerte sind vorhanden, %2 sind nötig.</translation>
    </message>
    <message>
        <source>has changed since it was read.</source>
        <translation>hat sich seit dem Einlesen geändert.</translation>
    </message>
    <message>
        <source>Making features: about %1 s left, for a cache of about %2</source>
        <translation>Merkmale werden berechnet: noch etwa %1 s, für einen Cache von etwa %2</translation>
    </message>
    <message>
        <source>the feature cache cannot be written (%1).</source>
        <translation>der Merkmals-Cache kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>changed while it was being read. Open it again.</source>
        <translation>hat sich während des Einlesens geändert. Bitte erneut öffnen.</translation>
    </message>
    <message>
        <source>cannot be written (%1).</source>
        <translation>kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>Kontext %1</translation>
    </message>
    <message>
        <source>The data has no column &quot;%1&quot;. Its columns are %2.</source>
        <translation>Die Daten haben keine Spalte „%1“. Ihre Spalten sind %2.</translation>
    </message>
    <message>
        <source>The column %1 has too many different values, or none, to be a label, a context or a filter.</source>
        <translation>Die Spalte %1 hat zu viele verschiedene Werte oder gar keine und eignet sich daher nicht als Label, Kontext oder Filter.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a context. Write its normal classes, a colon and its novel classes, as in 0,1,2:3; leave out the colon where none is novel.</source>
        <translation>„%1“ ist kein Kontext. Schreiben Sie seine normalen Klassen, einen Doppelpunkt und seine neuartigen Klassen, etwa 0,1,2:3; ist keine neuartig, entfällt der Doppelpunkt.</translation>
    </message>
    <message>
        <source>is the same as %1, so it is kept out of training.</source>
        <translation>ist identisch mit %1 und wird daher nicht zum Training verwendet.</translation>
    </message>
    <message>
        <source>Could not download %1: %2</source>
        <translation>%1 konnte nicht heruntergeladen werden: %2</translation>
    </message>
    <message>
        <source>Could not download %1: the connection closed early.</source>
        <translation>%1 konnte nicht heruntergeladen werden: Die Verbindung wurde vorzeitig beendet.</translation>
    </message>
    <message>
        <source>The download of %1 has the wrong checksum and was discarded. Try again.</source>
        <translation>Der Download von %1 hat die falsche Prüfsumme und wurde verworfen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>70,000 small photos of clothes in ten classes.</source>
        <translation>70 000 kleine Fotos von Kleidung in zehn Klassen.</translation>
    </message>
    <message>
        <source>Zalando Research, MIT licence</source>
        <translation>Zalando Research, MIT-Lizenz</translation>
    </message>
    <message>
        <source>Fashion-MNIST is not installed. Install Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>Fashion-MNIST ist nicht installiert. Installieren Sie das Debian-Paket dataset-fashion-mnist.</translation>
    </message>
    <message>
        <source>70,000 handwritten digits, as in the CANDE paper.</source>
        <translation>70 000 handgeschriebene Ziffern, wie im CANDE-Paper.</translation>
    </message>
    <message>
        <source>LeCun, Cortes and Burges, CC BY-SA 3.0</source>
        <translation>LeCun, Cortes und Burges, CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Synthetic machines</source>
        <translation>Synthetische Maschinen</translation>
    </message>
    <message>
        <source>Four made-up machines that hum, knock and whine.</source>
        <translation>Vier erfundene Maschinen, die brummen, klopfen und heulen.</translation>
    </message>
    <message>
        <source>Generated here; not real recordings</source>
        <translation>Hier erzeugt; keine echten Aufnahmen</translation>
    </message>
    <message>
        <source>Real fans, pumps, slide rails and valves in factory noise.</source>
        <translation>Echte Lüfter, Pumpen, Gleitschienen und Ventile im Fabriklärm.</translation>
    </message>
    <message>
        <source>Purohit et al., Hitachi, CC BY-SA 4.0</source>
        <translation>Purohit et al., Hitachi, CC BY-SA 4.0</translation>
    </message>
    <message>
        <source>names files but has no heading line, so its columns are not used.</source>
        <translation>nennt Dateien, hat aber keine Kopfzeile; die Spalten werden daher nicht verwendet.</translation>
    </message>
    <message>
        <source>is not used: &quot;%1&quot; could be any of %2 files. Write their folders too.</source>
        <translation>wird nicht verwendet: „%1“ passt auf %2 Dateien. Geben Sie auch deren Ordner an.</translation>
    </message>
    <message>
        <source>is not used: it is not UTF-8 text. Save it as CSV UTF-8.</source>
        <translation>wird nicht verwendet: Es ist kein UTF-8-Text. Speichern Sie die Datei als CSV UTF-8.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>is the same as %1, so no split separates the two.</source>
        <translation>ist identisch mit %1, daher trennt keine Aufteilung die beiden.</translation>
    </message>
    <message>
        <source>its images have more than the limit of %1 pixels in all.</source>
        <translation>die Bilder überschreiten zusammen die Grenze von %1 Pixeln.</translation>
    </message>
    <message>
        <source>no file here can be used. %1 %2</source>
        <translation>keine Datei hier ist verwendbar. %1 %2</translation>
    </message>
    <message>
        <source>is not named or placed as the others are, so it has no context.</source>
        <translation>ist anders benannt oder abgelegt als die übrigen und hat daher keinen Kontext.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 pixels.</source>
        <translation>überschreitet die Grenze von %1 Pixeln.</translation>
    </message>
    <message>
        <source>is damaged, or not a PNG or JPEG image.</source>
        <translation>ist beschädigt oder kein PNG- oder JPEG-Bild.</translation>
    </message>
    <message>
        <source>is damaged or incomplete (%1).</source>
        <translation>ist beschädigt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files.</source>
        <translation>überschreitet die Grenze von %1 Dateien.</translation>
    </message>
    <message>
        <source>lies deeper than the limit of %1 folders.</source>
        <translation>liegt tiefer als die erlaubten %1 Ordnerebenen.</translation>
    </message>
    <message>
        <source>cannot be read (%1).</source>
        <translation>kann nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>unpacks to over 4 GB and over 100 times its size, which is the limit.</source>
        <translation>wäre entpackt über 4 GB und über 100-mal so groß und überschreitet damit die Grenze.</translation>
    </message>
    <message>
        <source>has a file that lies deeper than the limit of %1 folders.</source>
        <translation>enthält eine Datei, die tiefer als die erlaubten %1 Ordnerebenen liegt.</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 bytes.</source>
        <translation>überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>ist leer.</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 bytes. Unpack the archive first.</source>
        <translation>überschreitet entpackt die Grenze von %1 Bytes. Entpacken Sie das Archiv zuerst.</translation>
    </message>
    <message>
        <source>cannot be unpacked (%1).</source>
        <translation>kann nicht entpackt werden (%1).</translation>
    </message>
    <message>
        <source>is damaged: its compressed data is invalid.</source>
        <translation>ist beschädigt: Die komprimierten Daten sind ungültig.</translation>
    </message>
    <message>
        <source>is truncated: its compressed data ends too early.</source>
        <translation>ist abgeschnitten: Die komprimierten Daten enden zu früh.</translation>
    </message>
    <message>
        <source>holds no data: its header gives the size %1.</source>
        <translation>enthält keine Daten: Der Header nennt die Größe %1.</translation>
    </message>
    <message>
        <source>its header claims %1 values, which is over the limit of %2.</source>
        <translation>der Header nennt %1 Werte, mehr als die Grenze von %2.</translation>
    </message>
    <message>
        <source>is truncated: it is too short for the %1 values that its header claims.</source>
        <translation>ist abgeschnitten: zu kurz für die %1 Werte, die der Header nennt.</translation>
    </message>
    <message>
        <source>is damaged: it holds more data than the %1 items that its header announces.</source>
        <translation>ist beschädigt: Es sind mehr Daten enthalten als die %1 Einträge, die der Header nennt.</translation>
    </message>
    <message>
        <source>is truncated: it ends before the data that its header announces.</source>
        <translation>ist abgeschnitten: Die Datei endet vor den Daten, die der Header ankündigt.</translation>
    </message>
    <message>
        <source>is a web page, not an IDX file. Its download probably failed.</source>
        <translation>ist eine Webseite, keine IDX-Datei. Vermutlich ist der Download fehlgeschlagen.</translation>
    </message>
    <message>
        <source>is not an IDX file: it does not start with an IDX header.</source>
        <translation>ist keine IDX-Datei: Am Anfang steht kein IDX-Header.</translation>
    </message>
    <message>
        <source>holds values of IDX type %1; only unsigned bytes (type 8) are supported.</source>
        <translation>enthält Werte des IDX-Typs %1; unterstützt werden nur vorzeichenlose Bytes (Typ 8).</translation>
    </message>
    <message>
        <source>should hold images, which have 3 dimensions, but its data has %1.</source>
        <translation>sollte Bilder mit 3 Dimensionen enthalten, die Daten haben aber %1.</translation>
    </message>
    <message>
        <source>should hold labels, which have 1 dimension, but its data has %1.</source>
        <translation>sollte Labels mit 1 Dimension enthalten, die Daten haben aber %1.</translation>
    </message>
    <message>
        <source>holds several data sets. Open one file of the set you want: %1.</source>
        <translation>enthält mehrere Datensätze. Öffnen Sie eine Datei des gewünschten Datensatzes: %1.</translation>
    </message>
    <message>
        <source>the file %1-idx%2-ubyte is missing (it may also be gzipped).</source>
        <translation>die Datei %1-idx%2-ubyte fehlt (sie darf auch mit gzip komprimiert sein).</translation>
    </message>
    <message>
        <source>is over the limit of %1 images of %2 pixels each.</source>
        <translation>überschreitet die Grenze von %1 Bildern mit je %2 Pixeln.</translation>
    </message>
    <message>
        <source>holds %1 labels, but %2 holds %3 images.</source>
        <translation>enthält %1 Labels, aber %2 enthält %3 Bilder.</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>T-Shirt</translation>
    </message>
    <message>
        <source>Trouser</source>
        <translation>Hose</translation>
    </message>
    <message>
        <source>Pullover</source>
        <translation>Pullover</translation>
    </message>
    <message>
        <source>Dress</source>
        <translation>Kleid</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>Sandal</source>
        <translation>Sandale</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Hemd</translation>
    </message>
    <message>
        <source>Sneaker</source>
        <translation>Sneaker</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Ankle boot</source>
        <translation>Stiefelette</translation>
    </message>
    <message>
        <source>holds images of %1 pixels, but the training images have %2.</source>
        <translation>enthält Bilder mit %1 Pixeln, die Trainingsbilder haben aber %2.</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>holds no data that Oddscope reads. It looks for sound files, PNG or JPEG images, or the four IDX files of MNIST and its kin, such as train-images-idx3-ubyte.gz. For a table, open the file itself: %1.</source>
        <translation>enthält keine Daten, die Oddscope lesen kann. Gesucht werden Audiodateien, PNG- oder JPEG-Bilder oder die vier IDX-Dateien von MNIST und verwandten Datensätzen, etwa train-images-idx3-ubyte.gz. Bei einer Tabelle öffnen Sie die Datei selbst: %1.</translation>
    </message>
    <message>
        <source>Unknown split &quot;%1&quot;. Use given, random, mimii or contaminated.</source>
        <translation>Unbekannte Aufteilung „%1“. Verwenden Sie given, random, mimii oder contaminated.</translation>
    </message>
    <message>
        <source>%1 uses the class &quot;%2&quot;, which the data does not have. Its classes are %3.</source>
        <translation>%1 verwendet die Klasse „%2“, die in den Daten nicht vorkommt. Deren Klassen sind %3.</translation>
    </message>
    <message>
        <source>In %1, the class %2 is both normal and novel.</source>
        <translation>In %1 ist die Klasse %2 zugleich normal und neuartig.</translation>
    </message>
    <message>
        <source>%1 has no normal class, so it has nothing to learn from.</source>
        <translation>%1 hat keine normale Klasse und daher nichts zum Lernen.</translation>
    </message>
    <message>
        <source>%1 has too few normal samples: it needs one to train and, from another recording or image, one to validate.</source>
        <translation>%1 hat zu wenige normale Proben: Nötig sind eine zum Trainieren und, aus einer anderen Aufnahme oder einem anderen Bild, eine zum Validieren.</translation>
    </message>
    <message>
        <source>%1 has no novel test sample. It trains and ranks, but has no AUC.</source>
        <translation>%1 hat keine neuartige Testprobe. Training und Rangfolge sind möglich, eine AUC nicht.</translation>
    </message>
    <message>
        <source>%1 has no normal test sample. It trains and ranks, but has no AUC.</source>
        <translation>%1 hat keine normale Testprobe. Training und Rangfolge sind möglich, eine AUC nicht.</translation>
    </message>
    <message>
        <source>A context has no name.</source>
        <translation>Ein Kontext hat keinen Namen.</translation>
    </message>
    <message>
        <source>Several contexts are named %1.</source>
        <translation>Mehrere Kontexte heißen %1.</translation>
    </message>
    <message>
        <source>With one context, methods that learn to tell contexts apart cannot run.</source>
        <translation>Mit nur einem Kontext laufen keine Methoden, die Kontexte zu unterscheiden lernen.</translation>
    </message>
    <message>
        <source>Normal in several contexts, which makes those harder to tell apart: %1.</source>
        <translation>In mehreren Kontexten normal, was deren Unterscheidung erschwert: %1.</translation>
    </message>
    <message>
        <source>Samples in no context, which are left out: %1.</source>
        <translation>Proben ohne Kontext, die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Novel samples outside the test part, which this split does not score: %1.</source>
        <translation>Neuartige Proben außerhalb des Testteils, die diese Aufteilung nicht bewertet: %1.</translation>
    </message>
    <message>
        <source>The data has no column &quot;%1&quot;.</source>
        <translation>Die Daten haben keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>No column is numeric or categorical, so there is nothing to learn from.</source>
        <translation>Keine Spalte ist numerisch oder kategorial, daher gibt es nichts zu lernen.</translation>
    </message>
    <message>
        <source>There must be from 1 to %1 contexts.</source>
        <translation>Es muss 1 bis %1 Kontexte geben.</translation>
    </message>
    <message>
        <source>%1 could mean two numbers. Write it without the comma, or with a decimal point.</source>
        <translation>%1 kann zwei Zahlen bedeuten. Schreiben Sie die Zahl ohne Komma oder mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>has no @data line in its first megabytes.</source>
        <translation>hat in den ersten Megabytes keine @data-Zeile.</translation>
    </message>
    <message>
        <source>has the relational attribute %1, which is a table of its own.</source>
        <translation>hat das relationale Attribut %1, das eine eigene Tabelle ist.</translation>
    </message>
    <message>
        <source>declares no attribute.</source>
        <translation>deklariert kein Attribut.</translation>
    </message>
    <message>
        <source>is sparse ARFF. Save it in the usual, dense form.</source>
        <translation>ist Sparse-ARFF. Speichern Sie die Datei in der üblichen, dichten Form.</translation>
    </message>
    <message>
        <source>has no array named X. Save it with numpy.savez(file, X=samples, y=labels).</source>
        <translation>hat kein Array namens X. Speichern Sie mit numpy.savez(file, X=samples, y=labels).</translation>
    </message>
    <message>
        <source>has a value that is not a finite number in X[%1].</source>
        <translation>hat in X[%1] einen Wert, der keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>has an array of %1 dimensions. It must be samples by features, or samples by frames by bands.</source>
        <translation>hat ein Array mit %1 Dimensionen. Erwartet wird Proben × Merkmale oder Proben × Frames × Bänder.</translation>
    </message>
    <message>
        <source>must have one value in %1 for each of the %2 samples in X.</source>
        <translation>muss in %1 einen Wert für jede der %2 Proben in X haben.</translation>
    </message>
    <message>
        <source>The column %1 holds text, so it cannot be numeric.</source>
        <translation>Die Spalte %1 enthält Text und kann daher nicht numerisch sein.</translation>
    </message>
    <message>
        <source>The column %1 cannot have the role &quot;%2&quot;: that needs from 1 to %3 different values.</source>
        <translation>Die Spalte %1 kann nicht die Rolle „%2“ haben: Dafür sind 1 bis %3 verschiedene Werte nötig.</translation>
    </message>
    <message>
        <source>line %1 has a quotation mark that is never closed.</source>
        <translation>Zeile %1 enthält ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>line %1 is too long to be a row of a table.</source>
        <translation>Zeile %1 ist zu lang für eine Tabellenzeile.</translation>
    </message>
    <message>
        <source>is truncated: it holds fewer values than its header announces.</source>
        <translation>ist abgeschnitten: Es sind weniger Werte enthalten, als der Header angibt.</translation>
    </message>
    <message>
        <source>holds an empty array.</source>
        <translation>enthält ein leeres Array.</translation>
    </message>
    <message>
        <source>is damaged, or not a NumPy array.</source>
        <translation>ist beschädigt oder kein NumPy-Array.</translation>
    </message>
    <message>
        <source>holds objects, records or other values that are not plain numbers or text. Convert it with astype(float) or astype(str) before saving.</source>
        <translation>enthält Objekte, Records oder andere Werte, die weder einfache Zahlen noch Text sind. Wandeln Sie sie vor dem Speichern mit astype(float) oder astype(str) um.</translation>
    </message>
    <message>
        <source>is past the limit of %1 columns and %2 cells.</source>
        <translation>überschreitet die Grenze von %1 Spalten und %2 Zellen.</translation>
    </message>
    <message>
        <source>holds no rows of data.</source>
        <translation>enthält keine Datenzeilen.</translation>
    </message>
    <message>
        <source>%1, so it is not used as a feature.</source>
        <translation>%1 und wird daher nicht als Merkmal verwendet.</translation>
    </message>
    <message>
        <source>has cells that are not numbers, such as &quot;%1&quot;. They count as missing: %2.</source>
        <translation>hat Zellen, die keine Zahlen sind, etwa „%1“. Sie gelten als fehlend: %2.</translation>
    </message>
    <message>
        <source>only tells the rows apart</source>
        <translation>unterscheidet nur die Zeilen</translation>
    </message>
    <message>
        <source>holds dates, which later rows never share</source>
        <translation>enthält später nie wiederkehrende Datumswerte</translation>
    </message>
    <message>
        <source>has over %1 different texts</source>
        <translation>hat über %1 verschiedene Texte</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is constant</source>
        <translation>ist konstant</translation>
    </message>
    <message>
        <source>A column is numeric, categorical or ignored, not &quot;%1&quot;.</source>
        <translation>Eine Spalte ist numeric, categorical oder ignored, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>many</source>
        <translation>viele</translation>
    </message>
    <message>
        <source>%1 different</source>
        <translation>%1 verschiedene</translation>
    </message>
    <message>
        <source>marks the test rows</source>
        <translation>kennzeichnet die Testzeilen</translation>
    </message>
    <message>
        <source>in column %1, &quot;%2&quot; can have a decimal comma or a thousands separator. Save it without thousands separators, or pass --set decimal=comma or --set decimal=point.</source>
        <translation>in Spalte %1 kann „%2“ ein Dezimalkomma oder ein Tausendertrennzeichen enthalten. Speichern Sie ohne Tausendertrennzeichen, oder geben Sie --set decimal=comma oder --set decimal=point an.</translation>
    </message>
    <message>
        <source>is not UTF-8 text. If it is a table, save it as CSV UTF-8.</source>
        <translation>ist kein UTF-8-Text. Falls es eine Tabelle ist, speichern Sie sie als CSV UTF-8.</translation>
    </message>
    <message>
        <source>has %1 cells where the others have %2</source>
        <translation>hat %1 statt der üblichen %2 Zellen</translation>
    </message>
    <message>
        <source>is a total or a note</source>
        <translation>ist eine Summe oder Anmerkung</translation>
    </message>
    <message>
        <source>is not a regular table: %1 of its rows are uneven. For one, %2 %3</source>
        <translation>ist keine regelmäßige Tabelle: %1 Zeilen weichen in der Länge ab. Ein Beispiel: %2 %3</translation>
    </message>
    <message>
        <source>%1 more lines</source>
        <translation>%1 weitere Zeilen</translation>
    </message>
    <message>
        <source>are left out too.</source>
        <translation>werden ebenfalls ausgelassen.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, so it is left out.</source>
        <translation>%1 und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>is a web page or XML, not a table.</source>
        <translation>ist eine Webseite oder XML, keine Tabelle.</translation>
    </message>
    <message>
        <source>has a first line that is too long to be a row of a table.</source>
        <translation>hat eine erste Zeile, die für eine Tabellenzeile zu lang ist.</translation>
    </message>
    <message>
        <source>The model gives a held-out sample no finite score.</source>
        <translation>Das Modell liefert für eine Holdout-Probe keinen endlichen Score.</translation>
    </message>
    <message>
        <source>Submission files need sounds in DCASE&apos;s layout.</source>
        <translation>Abgabedateien erfordern Audiodaten in der Struktur von DCASE.</translation>
    </message>
    <message>
        <source>the project&apos;s data is no longer here. If it has moved, locate it in the window or with oddscope locate.</source>
        <translation>die Daten des Projekts liegen nicht mehr hier. Wurden sie verschoben, geben Sie den neuen Ort im Fenster oder mit oddscope locate an.</translation>
    </message>
    <message>
        <source>is not the data that the project&apos;s runs trained on. To use it all the same, put its path after &quot;data =&quot; in project.toml.</source>
        <translation>enthält nicht die Daten, mit denen die Läufe des Projekts trainiert wurden. Um sie dennoch zu verwenden, tragen Sie den Pfad in project.toml hinter „data =“ ein.</translation>
    </message>
    <message>
        <source>%1 of %2 contexts have too few held-out samples for a false-alarm rate of %3%, so expect more.</source>
        <translation>%1 von %2 Kontexten haben zu wenige Holdout-Proben für eine Fehlalarmrate von %3 %; rechnen Sie mit mehr Fehlalarmen.</translation>
    </message>
    <message>
        <source>has no value in any column that the model uses.</source>
        <translation>hat in keiner vom Modell verwendeten Spalte einen Wert.</translation>
    </message>
    <message>
        <source>The model gives %1 no finite score.</source>
        <translation>Das Modell liefert für %1 keinen endlichen Score.</translation>
    </message>
    <message>
        <source>has no verdict. </source>
        <translation>hat keinen Befund. </translation>
    </message>
    <message>
        <source>has a path that names both %1 and %2. Say which context it is of.</source>
        <translation>hat einen Pfad, der sowohl %1 als auch %2 nennt. Geben Sie den Kontext an.</translation>
    </message>
    <message>
        <source>The model does not know the context &quot;%1&quot;. Its contexts are: %2.</source>
        <translation>Das Modell kennt den Kontext „%1“ nicht. Seine Kontexte sind: %2.</translation>
    </message>
    <message>
        <source>images of %1 x %2</source>
        <translation>Bilder der Größe %1 x %2</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>Audiodaten</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>it holds %1, and the model is for %2.</source>
        <translation>enthält %1, das Modell ist aber für %2 gedacht.</translation>
    </message>
    <message>
        <source>its frames do not have the model&apos;s width.</source>
        <translation>die Frames haben nicht die Breite des Modells.</translation>
    </message>
    <message>
        <source>the model is for %1, and this holds none that it can read.</source>
        <translation>das Modell ist für %1 gedacht, und hier gibt es nichts dergleichen, was es lesen kann.</translation>
    </message>
    <message>
        <source>is a sound, and the model learned from arrays of frames.</source>
        <translation>ist eine Audiodatei, das Modell hat aber aus Arrays von Frames gelernt.</translation>
    </message>
    <message>
        <source>has %1 samples a second, and lacks the high frequencies of the model&apos;s %2.</source>
        <translation>hat %1 Abtastwerte pro Sekunde; es fehlen die hohen Frequenzen, die das Modell mit %2 erfasst.</translation>
    </message>
    <message>
        <source>is less than half as long as the shortest sound that the model learned from.</source>
        <translation>ist nicht einmal halb so lang wie die kürzeste Aufnahme, aus der das Modell gelernt hat.</translation>
    </message>
    <message>
        <source>does not give features of the model&apos;s width.</source>
        <translation>ergibt keine Merkmale in der Breite des Modells.</translation>
    </message>
    <message>
        <source>its column %1 has numbers far from the usual %2, beside which the others lose their last digits. Score those rows apart.</source>
        <translation>die Spalte %1 hat Zahlen weitab vom üblichen Wert %2, neben denen die übrigen ihre letzten Stellen verlieren. Bewerten Sie diese Zeilen getrennt.</translation>
    </message>
    <message>
        <source>its column %1 holds text, where the model learned numbers.</source>
        <translation>die Spalte %1 enthält Text, wo das Modell Zahlen gelernt hat.</translation>
    </message>
    <message>
        <source>it has %1 columns. The model&apos;s table had %2, and no header to find them by.</source>
        <translation>hat %1 Spalten. Die Tabelle des Modells hatte %2 und keine Kopfzeile, über die sie sich zuordnen ließen.</translation>
    </message>
    <message>
        <source>These are more than the limit of %1 values. Give fewer, or train anew.</source>
        <translation>Das überschreitet die Grenze von %1 Werten. Geben Sie weniger an, oder trainieren Sie neu.</translation>
    </message>
    <message>
        <source>A new context needs at least %1 different normal samples, and these are %2.</source>
        <translation>Ein neuer Kontext benötigt mindestens %1 verschiedene normale Proben; hier sind es %2.</translation>
    </message>
    <message>
        <source> Another %1 are labelled as novel.</source>
        <translation> Weitere %1 sind als neuartig gelabelt.</translation>
    </message>
    <message>
        <source>The samples are of several contexts, such as %1 and %2. Add one at a time.</source>
        <translation>Die Proben stammen aus mehreren Kontexten, etwa %1 und %2. Fügen Sie diese einzeln hinzu.</translation>
    </message>
    <message>
        <source>The new context needs a name, since its samples do not give one.</source>
        <translation>Der neue Kontext benötigt einen Namen, da sich aus seinen Proben keiner ergibt.</translation>
    </message>
    <message>
        <source>The model has this context already: %1.</source>
        <translation>Das Modell hat diesen Kontext bereits: %1.</translation>
    </message>
    <message>
        <source>A model of %1 cannot learn another context without training anew. These can: %2.</source>
        <translation>Ein Modell der Methode %1 kann ohne neues Training keinen weiteren Kontext lernen. Diese können es: %2.</translation>
    </message>
    <message>
        <source>Published: Rushe and Mac Namee, Deep Context-Aware Novelty Detection, Table %1, with the authors&apos; own settings.</source>
        <translation>Veröffentlicht: Rushe und Mac Namee, Deep Context-Aware Novelty Detection, Tabelle %1, mit den Einstellungen der Autoren.</translation>
    </message>
    <message>
        <source>Published: Deep Gaussian Process Autoencoders, on %1. Its authors do not give their split.</source>
        <translation>Veröffentlicht: Deep Gaussian Process Autoencoders, auf %1. Die Autoren geben ihre Aufteilung nicht an.</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publiziert</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Mittl. %1</translation>
    </message>
    <message>
        <source>Average rank</source>
        <translation>Mittlerer Rang</translation>
    </message>
    <message>
        <source>The method&apos;s place in each context, averaged. 1 is best.</source>
        <translation>Der Platz der Methode in jedem Kontext, gemittelt. 1 ist am besten.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Of training one run.</source>
        <translation>Für das Training eines Laufs.</translation>
    </message>
    <message>
        <source>Worst context</source>
        <translation>Kontext-Minimum</translation>
    </message>
    <message>
        <source>The lowest of the contexts&apos; figures.</source>
        <translation>Der niedrigste Wert unter den Kontexten.</translation>
    </message>
    <message>
        <source>DCASE score</source>
        <translation>DCASE-Score</translation>
    </message>
    <message>
        <source>The harmonic mean of the AUCs in each domain and the pAUCs.</source>
        <translation>Das harmonische Mittel der AUCs in jeder Domäne und der pAUCs.</translation>
    </message>
    <message>
        <source>A test needs two seeds of both methods, or two contexts.</source>
        <translation>Ein Test benötigt zwei Seeds beider Methoden oder zwei Kontexte.</translation>
    </message>
    <message>
        <source>Paired over</source>
        <translation>Gepaart nach</translation>
    </message>
    <message>
        <source>Whether a pair is two runs of one seed, or two means in one context.</source>
        <translation>Ob ein Paar aus zwei Läufen mit einem Seed oder aus zwei Mittelwerten in einem Kontext besteht.</translation>
    </message>
    <message>
        <source>Mean difference in %1</source>
        <translation>Mittlere %1-Differenz</translation>
    </message>
    <message>
        <source>First is better</source>
        <translation>Erste ist besser</translation>
    </message>
    <message>
        <source>p, t-test</source>
        <translation>p, t-Test</translation>
    </message>
    <message>
        <source>The chance of so large a mean difference if the methods were equally good.</source>
        <translation>Die Wahrscheinlichkeit einer so großen mittleren Differenz, wenn die Methoden gleich gut wären.</translation>
    </message>
    <message>
        <source>p, Wilcoxon</source>
        <translation>p, Wilcoxon</translation>
    </message>
    <message>
        <source>The same from the ranks of the differences, which need not be Gaussian.</source>
        <translation>Dasselbe anhand der Ränge der Differenzen, die nicht normalverteilt sein müssen.</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Novel</source>
        <translation>Neuartig</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Valid.</translation>
    </message>
    <message>
        <source>Test normal</source>
        <translation>Test normal</translation>
    </message>
    <message>
        <source>Test novel</source>
        <translation>Test neuartig</translation>
    </message>
    <message>
        <source>Discriminator of</source>
        <translation>Diskriminator von</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>Validierungsgenauigkeit</translation>
    </message>
    <message>
        <source>The share of held-out samples whose context the discriminator names.</source>
        <translation>Der Anteil der Holdout-Proben, deren Kontext der Diskriminator richtig nennt.</translation>
    </message>
    <message>
        <source>AUC: the chance that a novel sample scores above a normal one. 0.5 is guessing, and 1 is perfect.</source>
        <translation>AUC: die Wahrscheinlichkeit, dass eine neuartige Probe einen höheren Score hat als eine normale. 0.5 ist Raten, 1 ist perfekt.</translation>
    </message>
    <message>
        <source>pAUC: the area under the ROC curve up to a false-alarm rate of 0.1, scaled so that guessing is 0.5.</source>
        <translation>pAUC: die Fläche unter der ROC-Kurve bis zu einer Fehlalarmrate von 0.1, so skaliert, dass Raten 0.5 ergibt.</translation>
    </message>
    <message>
        <source>AP: the average precision. Guessing gives the share of novel samples, and 1 is perfect.</source>
        <translation>AP: die mittlere Präzision. Raten ergibt den Anteil neuartiger Proben, 1 ist perfekt.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 seed %2: </source>
        <translation>%1 Seed %2: </translation>
    </message>
    <message>
        <source>failed. %1</source>
        <translation>fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>cancelled.</source>
        <translation>abgebrochen.</translation>
    </message>
    <message>
        <source>mean AUC %1, %2 steps in %3 on %4</source>
        <translation>mittlere AUC %1, %2 Schritte in %3 auf %4</translation>
    </message>
    <message>
        <source>, mean AP %1</source>
        <translation>, mittlere AP %1</translation>
    </message>
    <message>
        <source>, discriminator accuracy %1</source>
        <translation>, Genauigkeit des Diskriminators %1</translation>
    </message>
    <message>
        <source>, resumed from a checkpoint</source>
        <translation>, ab einem Checkpoint fortgesetzt</translation>
    </message>
    <message>
        <source>. It had no checkpoints: %1</source>
        <translation>. Es gab keine Checkpoints: %1</translation>
    </message>
    <message>
        <source>%1 training</source>
        <translation>%1 im Training</translation>
    </message>
    <message>
        <source>%1 paused</source>
        <translation>%1 pausiert</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%1 cannot be started. Run this on a machine that submits to Slurm.</source>
        <translation>%1 kann nicht gestartet werden. Führen Sie dies auf einem Rechner aus, der Jobs bei Slurm einreicht.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>sbatch submitted no job.</source>
        <translation>sbatch hat keinen Job eingereicht.</translation>
    </message>
    <message>
        <source>About %1 on the CPU, in %2</source>
        <translation>Etwa %1 auf der CPU, mit %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or damaged.</source>
        <translation>„%1“ fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1).</source>
        <translation>ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>%1 Mend the file, or move it away to start without its marks, thresholds and pins.</source>
        <translation>%1 Reparieren Sie die Datei, oder verschieben Sie sie, um ohne ihre Vermerke, Schwellen und angehefteten Abbildungen zu beginnen.</translation>
    </message>
    <message>
        <source>another program is writing it.</source>
        <translation>wird gerade von einem anderen Programm geschrieben.</translation>
    </message>
    <message>
        <source>cannot be written, since no file can be made in its folder.</source>
        <translation>kann nicht geschrieben werden, da sich im Ordner keine Datei anlegen lässt.</translation>
    </message>
    <message>
        <source>it has format %1, from a newer Oddscope. This one reads up to format %2.</source>
        <translation>hat das Format %1 eines neueren Oddscope. Dieses liest nur bis Format %2.</translation>
    </message>
    <message>
        <source>it has no valid format number.</source>
        <translation>hat keine gültige Formatnummer.</translation>
    </message>
    <message>
        <source>is not a plain file.</source>
        <translation>ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>the folder cannot be made (%1).</source>
        <translation>der Ordner kann nicht angelegt werden (%1).</translation>
    </message>
    <message>
        <source>it is a safetensors file, but not a model that Oddscope exported.</source>
        <translation>ist eine safetensors-Datei, aber kein von Oddscope exportiertes Modell.</translation>
    </message>
    <message>
        <source>it is damaged: its checksum does not match.</source>
        <translation>ist beschädigt: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>its description does not make a whole model.</source>
        <translation>die Beschreibung ergibt kein vollständiges Modell.</translation>
    </message>
    <message>
        <source>exists and is no model, so it is not replaced.</source>
        <translation>existiert, ist aber kein Modell und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;. The keys here are %2.</source>
        <translation>unbekannter Schlüssel „%1“. Die Schlüssel hier sind %2.</translation>
    </message>
    <message>
        <source>expected text in quotes.</source>
        <translation>Text in Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing.</source>
        <translation>der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table.</source>
        <translation>„%1“ muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>a context must be a [[context]] table.</source>
        <translation>ein Kontext muss eine [[context]]-Tabelle sein.</translation>
    </message>
    <message>
        <source>it nests keys deeper than the limit of %1 levels.</source>
        <translation>verschachtelt Schlüssel tiefer als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>most_novel must be a whole number from 0.</source>
        <translation>most_novel muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>is damaged (%1).</source>
        <translation>ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>is missing or has the wrong size.</source>
        <translation>fehlt oder hat die falsche Größe.</translation>
    </message>
    <message>
        <source>is damaged: its checksum has changed.</source>
        <translation>ist beschädigt: Die Prüfsumme hat sich geändert.</translation>
    </message>
    <message>
        <source>leads out of the project&apos;s folder, so nothing is written there.</source>
        <translation>führt aus dem Projektordner hinaus, daher wird dort nichts geschrieben.</translation>
    </message>
    <message>
        <source>is a project already.</source>
        <translation>ist bereits ein Projekt.</translation>
    </message>
    <message>
        <source>is not empty. A project needs a new or empty folder.</source>
        <translation>ist nicht leer. Ein Projekt benötigt einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>is not a project: it has no project.toml.</source>
        <translation>ist kein Projekt: project.toml fehlt.</translation>
    </message>
    <message>
        <source>cannot be moved to %1.</source>
        <translation>kann nicht nach %1 verschoben werden.</translation>
    </message>
    <message>
        <source>The run %1 has been trained again. Remove that one first.</source>
        <translation>Der Lauf %1 wurde erneut trainiert. Löschen Sie zuerst den neuen.</translation>
    </message>
    <message>
        <source>its score arrays differ in length.</source>
        <translation>die Score-Arrays sind unterschiedlich lang.</translation>
    </message>
    <message>
        <source>it holds an invalid score.</source>
        <translation>enthält einen ungültigen Score.</translation>
    </message>
    <message>
        <source>its history names a context that it does not have.</source>
        <translation>der Trainingsverlauf nennt einen Kontext, den der Lauf nicht hat.</translation>
    </message>
    <message>
        <source>it lacks the held-out scores of a context.</source>
        <translation>die Holdout-Scores eines Kontexts fehlen.</translation>
    </message>
    <message>
        <source>it is not a valid safetensors file.</source>
        <translation>ist keine gültige safetensors-Datei.</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>A workbench for context-aware novelty detection. It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Eine Arbeitsumgebung für kontextbezogene Neuheitserkennung. Sie ist freie Software unter der GNU General Public License, Version 3 oder später, und wird ohne Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
        <source>If you publish results, cite the methods&apos; authors</source>
        <translation>Wenn Sie Ergebnisse veröffentlichen, zitieren Sie die Autoren der Methoden</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>Die deutschen und japanischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>About Oddscope</source>
        <translation>Über Oddscope</translation>
    </message>
    <message>
        <source>mean of contexts</source>
        <translation>Mittel der Kontexte</translation>
    </message>
    <message>
        <source>False-alarm rate</source>
        <translation>Fehlalarmrate</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Trefferrate</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>No curve: it needs both
normal and novel test samples.</source>
        <translation>Keine Kurve: Dafür sind normale
und neuartige Testproben nötig.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Check a method
and a context above.</source>
        <translation>Wählen Sie oben eine Methode
und einen Kontext.</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Schwelle %1</translation>
    </message>
    <message>
        <source>Thresholds %1 to %2</source>
        <translation>Schwellen %1 bis %2</translation>
    </message>
    <message>
        <source>
Hit rate %1
False-alarm rate %2
Precision %3</source>
        <translation>
Trefferrate %1
Fehlalarmrate %2
Präzision %3</translation>
    </message>
    <message>
        <source>Training time in seconds</source>
        <translation>Trainingszeit in Sekunden</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Mittlere Präzision</translation>
    </message>
    <message>
        <source>Mean log-likelihood</source>
        <translation>Mittlere Log-Likelihood</translation>
    </message>
    <message>
        <source>No curve. It needs novel test samples, and a
DGP, VAE or NADE, or on a table any network.</source>
        <translation>Keine Kurve. Nötig sind neuartige Testproben und
DGP, VAE oder NADE, bei Tabellen jedes Netz.</translation>
    </message>
    <message>
        <source>No curve. Train a DGP, a VAE or a NADE.</source>
        <translation>Keine Kurve. Trainieren Sie DGP, VAE oder NADE.</translation>
    </message>
    <message>
        <source>Score: normal above the line, novel below</source>
        <translation>Score: normal über der Linie, neuartig darunter</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>, no label</source>
        <translation>, ohne Label</translation>
    </message>
    <message>
        <source>, normal</source>
        <translation>, normal</translation>
    </message>
    <message>
        <source>, novel</source>
        <translation>, neuartig</translation>
    </message>
    <message>
        <source>%1  mean of %2</source>
        <translation>%1  Mittel aus %2</translation>
    </message>
    <message>
        <source>%1, AUC %2
</source>
        <translation>%1, AUC %2
</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Flagged, to review</source>
        <translation>Alarm, zu prüfen</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Mit Notiz</translation>
    </message>
    <message>
        <source>No sample matches.</source>
        <translation>Keine Probe passt.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Expected is the mean ± one deviation, or the likeliest category with its chance. Share is the column&apos;s part in the score.</source>
        <translation>„Erwartet“ ist der Mittelwert ± eine Standardabweichung oder die wahrscheinlichste Kategorie mit ihrer Wahrscheinlichkeit. „Anteil“ ist der Beitrag der Spalte zum Score.</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>By context</source>
        <translation>Nach Kontext</translation>
    </message>
    <message>
        <source>Normal or novel</source>
        <translation>Normal/neuartig</translation>
    </message>
    <message>
        <source>By score</source>
        <translation>Nach Score</translation>
    </message>
    <message>
        <source>Flagged or passed</source>
        <translation>Alarm oder OK</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Latent %1</source>
        <translation>Latent %1</translation>
    </message>
    <message>
        <source>This context has no test samples.
Show the training samples too.</source>
        <translation>Dieser Kontext hat keine Testproben.
Blenden Sie auch die Trainingsproben ein.</translation>
    </message>
    <message>
        <source>Component 1, %1 of the variance</source>
        <translation>Komponente 1, %1 der Varianz</translation>
    </message>
    <message>
        <source>Component 2, %1</source>
        <translation>Komponente 2, %1</translation>
    </message>
    <message>
        <source>These runs share no test sample here.
Choose two with the same seed.</source>
        <translation>Diese Läufe haben hier keine gemeinsame Testprobe.
Wählen Sie zwei mit demselben Seed.</translation>
    </message>
    <message>
        <source>This run: %1</source>
        <translation>Dieser Lauf: %1</translation>
    </message>
    <message>
        <source>The other: %1</source>
        <translation>Der andere: %1</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Nach Einigkeit</translation>
    </message>
    <message>
        <source>Neither flags</source>
        <translation>Keiner meldet</translation>
    </message>
    <message>
        <source>Only this</source>
        <translation>Nur dieser</translation>
    </message>
    <message>
        <source>Only the other</source>
        <translation>Nur der andere</translation>
    </message>
    <message>
        <source>Both flag</source>
        <translation>Beide melden</translation>
    </message>
    <message>
        <source>At %1 dpi this figure would have over the limit of %2 million pixels. Lower the resolution.</source>
        <translation>Bei %1 dpi überschreitet diese Abbildung die Grenze von %2 Millionen Pixeln. Verringern Sie die Auflösung.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1, with its deviation over seeds</source>
        <translation>%1, mit Streuung über die Seeds</translation>
    </message>
    <message>
        <source>It needs both normal and novel test samples.</source>
        <translation>Dafür sind normale und neuartige Testproben nötig.</translation>
    </message>
    <message>
        <source>Ranks need two methods or more.</source>
        <translation>Ränge erfordern mindestens zwei Methoden.</translation>
    </message>
    <message>
        <source>Average rank; bars span the critical difference, %1</source>
        <translation>Mittlerer Rang; Balken zeigen die kritische Differenz, %1</translation>
    </message>
    <message>
        <source>average rank</source>
        <translation>mittlerer Rang</translation>
    </message>
    <message>
        <source>This run has no FiLM.
Choose a run of CANDE, or the DGP with FiLM.</source>
        <translation>Dieser Lauf hat kein FiLM.
Wählen Sie einen Lauf von CANDE oder den DGP mit FiLM.</translation>
    </message>
    <message>
        <source>There are too many pairs of contexts to score.
What if does it for one sample.</source>
        <translation>Es gibt zu viele Kontextpaare zum Bewerten.
„Was wenn“ tut es für eine einzelne Probe.</translation>
    </message>
    <message>
        <source>Scored under</source>
        <translation>Bewertet unter</translation>
    </message>
    <message>
        <source>Samples of</source>
        <translation>Proben aus</translation>
    </message>
    <message>
        <source>Samples of %1 under %2: %3</source>
        <translation>Proben aus %1 unter %2: %3</translation>
    </message>
    <message>
        <source>This run has no discriminator to ask. Choose a run
of Discriminator, CANDE embedding or CANDE contrast.</source>
        <translation>Dieser Lauf hat keinen Diskriminator. Wählen Sie einen Lauf
von Diskriminator, CANDE Embedding oder CANDE Kontrast.</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Erkannt als</translation>
    </message>
    <message>
        <source>Samples of %1 named %2: %3</source>
        <translation>Proben aus %1, erkannt als %2: %3</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Von %1 zu %2: %3</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>%1, unit %2: %3</source>
        <translation>%1, Neuron %2: %3</translation>
    </message>
    <message>
        <source>This method is not trained in steps.</source>
        <translation>Diese Methode wird nicht in Schritten trainiert.</translation>
    </message>
    <message>
        <source>This run has no latent space, or no samples here.</source>
        <translation>Dieser Lauf hat keinen latenten Raum oder hier keine Proben.</translation>
    </message>
    <message>
        <source>There is one context only.</source>
        <translation>Es gibt nur einen Kontext.</translation>
    </message>
    <message>
        <source>The run has no test samples.</source>
        <translation>Der Lauf hat keine Testproben.</translation>
    </message>
    <message>
        <source>There is no normal sample to show.</source>
        <translation>Es gibt keine normale Probe zum Anzeigen.</translation>
    </message>
    <message>
        <source>Nearest normal</source>
        <translation>Nächste normale</translation>
    </message>
    <message>
        <source>This Oddscope does not know such a figure.</source>
        <translation>Dieses Oddscope kennt eine solche Abbildung nicht.</translation>
    </message>
    <message>
        <source>It is drawn again once there are runs.</source>
        <translation>Sie wird wieder gezeichnet, sobald es Läufe gibt.</translation>
    </message>
    <message>
        <source>It is drawn again once %1 has trained.</source>
        <translation>Sie wird wieder gezeichnet, sobald %1 trainiert ist.</translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; is gone.</source>
        <translation>Den Kontext „%1“ gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; is gone or has changed.</source>
        <translation>Die Probe „%1“ fehlt oder hat sich geändert.</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>Zeit in Sekunden</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Part in the score</source>
        <translation>Anteil am Score</translation>
    </message>
    <message>
        <source>Share of the score, in %</source>
        <translation>Anteil am Score, in %</translation>
    </message>
    <message>
        <source>%1: %2, not %3</source>
        <translation>%1: %2 statt %3</translation>
    </message>
    <message>
        <source>Each cell&apos;s place in its column&apos;s range</source>
        <translation>Lage jeder Zelle im Wertebereich ihrer Spalte</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Predictive mean</source>
        <translation>Vorhersagemittel</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Predictive deviation</source>
        <translation>Vorhersagestreuung</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>Rekonstr.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>novel</source>
        <translation>neuartig</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>%1: %2 samples (%3), with the fingerprint %4.</source>
        <translation>%1: %2 Proben (%3), mit dem Fingerabdruck %4.</translation>
    </message>
    <message>
        <source> (categories)</source>
        <translation> (Kategorien)</translation>
    </message>
    <message>
        <source> Features: %1%2.</source>
        <translation> Merkmale: %1%2.</translation>
    </message>
    <message>
        <source> Problems in the data, which oddscope inspect lists: %1.</source>
        <translation> Probleme in den Daten, die oddscope inspect auflistet: %1.</translation>
    </message>
    <message>
        <source>Contexts and split</source>
        <translation>Kontexte und Aufteilung</translation>
    </message>
    <message>
        <source>The data&apos;s own test part is the test set.</source>
        <translation>Der Testteil der Daten bildet die Testmenge.</translation>
    </message>
    <message>
        <source>A fifth of the normal samples, drawn by seed, and all novel ones are the test set.</source>
        <translation>Ein nach Seed gezogenes Fünftel der normalen Proben und alle neuartigen bilden die Testmenge.</translation>
    </message>
    <message>
        <source>For each machine and SNR, all novel clips and equally many normal ones are the test set.</source>
        <translation>Für jede Maschine und jedes SNR bilden alle neuartigen Clips und ebenso viele normale die Testmenge.</translation>
    </message>
    <message>
        <source>A fifth of each label, drawn by seed, is the test set, and the other novelties train without their labels.</source>
        <translation>Ein nach Seed gezogenes Fünftel jedes Labels bildet die Testmenge; die übrigen Neuheiten gehen ohne ihre Labels ins Training ein.</translation>
    </message>
    <message>
        <source>Split: %1. %2 The label is the column %3.</source>
        <translation>Aufteilung: %1. %2 Das Label ist die Spalte %3.</translation>
    </message>
    <message>
        <source> Only %1 novel samples are used, drawn by seed.</source>
        <translation> Nur %1 neuartige Proben werden verwendet, gezogen nach Seed.</translation>
    </message>
    <message>
        <source> Left out: %1 %2.</source>
        <translation> Ausgelassen: %1 %2.</translation>
    </message>
    <message>
        <source>The counts are those of seed 0.</source>
        <translation>Die Anzahlen gelten für Seed 0.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>%1 against %2. These two were picked for their ranks, which the p-values do not allow for.</source>
        <translation>%1 gegen %2. Die beiden wurden wegen ihrer Ränge ausgewählt, was die p-Werte nicht berücksichtigen.</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>Dieser Clip</translation>
    </message>
    <message>
        <source>A normal one: %1</source>
        <translation>Ein normaler: %1</translation>
    </message>
    <message>
        <source>The top novelties</source>
        <translation>Die stärksten Neuheiten</translation>
    </message>
    <message>
        <source>The test samples that lie furthest past their thresholds, by %1.</source>
        <translation>Die Testproben, die laut %1 am weitesten über ihren Schwellen liegen.</translation>
    </message>
    <message>
        <source>%1. %2 in %3. Score %4, threshold %5.</source>
        <translation>%1. %2 in %3. Score %4, Schwelle %5.</translation>
    </message>
    <message>
        <source> Review: %1. %2</source>
        <translation> Prüfung: %1. %2</translation>
    </message>
    <message>
        <source>Settings, seeds and versions</source>
        <translation>Einstellungen, Seeds und Versionen</translation>
    </message>
    <message>
        <source>Oddscope %1 with LibTorch %2 on %3</source>
        <translation>Oddscope %1 mit LibTorch %2 auf %3</translation>
    </message>
    <message>
        <source>%1 Seeds: %2. Trained by %3.</source>
        <translation>%1 Seeds: %2. Trainiert von %3.</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>Zum Reproduzieren</translation>
    </message>
    <message>
        <source>There are no results to report.</source>
        <translation>Es gibt keine Ergebnisse für einen Bericht.</translation>
    </message>
    <message>
        <source>Novelty detection in %1</source>
        <translation>Neuheitserkennung in %1</translation>
    </message>
    <message>
        <source>Written by Oddscope %1 on %2.</source>
        <translation>Erstellt von Oddscope %1 am %2.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Abbildung %1. %2</translation>
    </message>
    <message>
        <source>%1 as mean ± standard deviation over seeds; the best is bold. Methods are ranked within each context, 1 for the best, and the ranks averaged. Individual AEs, the reference, and stopped runs are not ranked. </source>
        <translation>%1 als Mittelwert ± Standardabweichung über die Seeds; der beste Wert ist fett. Die Methoden erhalten in jedem Kontext einen Rang, 1 für die beste, und die Ränge werden gemittelt. Die Referenz „Einzelne AEs“ und gestoppte Läufe erhalten keinen Rang. </translation>
    </message>
    <message>
        <source>%1: the name of a report ends in .html or .pdf.</source>
        <translation>%1: Der Name eines Berichts endet auf .html oder .pdf.</translation>
    </message>
    <message>
        <source>Discriminator, cross-entropy</source>
        <translation>Diskriminator, Kreuzentropie</translation>
    </message>
    <message>
        <source>Autoencoder, squared error</source>
        <translation>Autoencoder, quadratischer Fehler</translation>
    </message>
    <message>
        <source>ELBO</source>
        <translation>ELBO</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>The same, held out</source>
        <translation>Dieselbe, Holdout</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL-Divergenz</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Nats a row</source>
        <translation>Nats je Zeile</translation>
    </message>
    <message>
        <source>average precision</source>
        <translation>mittlere Präzision</translation>
    </message>
    <message>
        <source>It appears as a network trains,
if some test rows are novel.</source>
        <translation>Erscheint beim Training eines Netzes,
wenn es neuartige Testzeilen gibt.</translation>
    </message>
    <message>
        <source>Loss (fine dashes: training)</source>
        <translation>Verlust (gestrichelt: Training)</translation>
    </message>
    <message>
        <source>, validation</source>
        <translation>, Validierung</translation>
    </message>
    <message>
        <source>, training</source>
        <translation>, Training</translation>
    </message>
    <message>
        <source>has changed since it was judged. Add it again.</source>
        <translation>hat sich seit der Beurteilung geändert. Bitte erneut hinzufügen.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>dismissed</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The test is of %1 against %2.</source>
        <translation>Getestet wird %1 gegen %2.</translation>
    </message>
    <message>
        <source>● Normal</source>
        <translation>● Normal</translation>
    </message>
    <message>
        <source>◆ Novel</source>
        <translation>◆ Neuartig</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>It is drawn again once there are two runs to compare.</source>
        <translation>Sie wird wieder gezeichnet, sobald es zwei Läufe zum Vergleichen gibt.</translation>
    </message>
    <message>
        <source>No label, passed</source>
        <translation>Ohne Label, OK</translation>
    </message>
    <message>
        <source>No label, flagged</source>
        <translation>Ohne Label, Alarm</translation>
    </message>
    <message>
        <source>Rightly passed</source>
        <translation>Zu Recht OK</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>oddscope::CaseScatter</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Lassoed</source>
        <translation>Im Lasso</translation>
    </message>
    <message>
        <source>Lasso: drag around samples to list them. Shift and a drag do the same.</source>
        <translation>Lasso: Umfahren Sie Proben, um sie aufzulisten. Ziehen mit der Umschalttaste tut dasselbe.</translation>
    </message>
    <message>
        <source>Show all (Home)</source>
        <translation>Alles zeigen (Pos1)</translation>
    </message>
    <message>
        <source>Flagged, score %1</source>
        <translation>Alarm, Score %1</translation>
    </message>
    <message>
        <source>Passed, score %1</source>
        <translation>OK, Score %1</translation>
    </message>
    <message>
        <source>● normal or no label  ◆ novel. </source>
        <translation>● normal oder ohne Label  ◆ neuartig. </translation>
    </message>
    <message>
        <source>● normal  ◆ novel. </source>
        <translation>● normal  ◆ neuartig. </translation>
    </message>
    <message>
        <source>Shown: %1 of %2, stratified by context and class. </source>
        <translation>Gezeigt: %1 von %2, geschichtet nach Kontext und Klasse. </translation>
    </message>
</context>
<context>
    <name>oddscope::CheckMenu</name>
    <message>
        <source>%1: %2 </source>
        <translation>%1: %2 </translation>
    </message>
</context>
<context>
    <name>oddscope::ClipView</name>
    <message>
        <source>Waveform, spectrograms and error</source>
        <translation>Wellenform, Spektrogramme und Fehler</translation>
    </message>
    <message>
        <source>Click to seek, and drag to loop. The left and right keys move by half a second.</source>
        <translation>Klicken springt an eine Stelle, Ziehen legt eine Schleife fest. Die Pfeiltasten links und rechts springen um eine halbe Sekunde.</translation>
    </message>
    <message>
        <source>Waveform, peak %1</source>
        <translation>Wellenform, Spitze %1</translation>
    </message>
    <message>
        <source>%1, dB over Hz</source>
        <translation>%1, dB über Hz</translation>
    </message>
    <message>
        <source>Score over time, peak at %1 s and %2 Hz. Worst band: %3 Hz</source>
        <translation>Score-Verlauf, Spitze bei %1 s und %2 Hz. Auffälligstes Band: %3 Hz</translation>
    </message>
    <message>
        <source>by band</source>
        <translation>je Band</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>oddscope::ColumnTools</name>
    <message>
        <source>A context per</source>
        <translation>Ein Kontext je</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Change columns</source>
        <translation>Spalten ändern</translation>
    </message>
    <message>
        <source>Filter samples</source>
        <translation>Proben filtern</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>keine Spalte</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Filtered by %1</source>
        <translation>Filter: %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ColumnsPanel</name>
    <message>
        <source>Numeric</source>
        <translation>Numerisch</translation>
    </message>
    <message>
        <source>Categorical</source>
        <translation>Kategorial</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Click a role to change it</source>
        <translation>Rolle zum Ändern anklicken</translation>
    </message>
    <message>
        <source>Change a column&apos;s role</source>
        <translation>Spaltenrolle ändern</translation>
    </message>
</context>
<context>
    <name>oddscope::ComparisonView</name>
    <message>
        <source>By method and context</source>
        <translation>Nach Methode und Kontext</translation>
    </message>
    <message>
        <source>In each context</source>
        <translation>In jedem Kontext</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CSV, a line per run and context</source>
        <translation>CSV, eine Zeile je Lauf und Kontext</translation>
    </message>
    <message>
        <source>Copy or save…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Paired test</source>
        <translation>Gepaarter Test</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Runs left out because they are outdated, damaged or were trained further: %1. The Train page lists them.</source>
        <translation>Ausgelassene Läufe, die veraltet oder beschädigt sind oder weitertrainiert wurden: %1. Die Seite „Training“ listet sie auf.</translation>
    </message>
    <message>
        <source>Two-sided. Seeds show whether a difference outlasts retraining on this data, and contexts whether it holds across them. Wilcoxon&apos;s test needs six pairs to get below 0.05.</source>
        <translation>Zweiseitig. Seeds zeigen, ob ein Unterschied erneutes Training auf diesen Daten übersteht, Kontexte, ob er über diese hinweg gilt. Der Wilcoxon-Test braucht sechs Paare, um unter 0.05 zu kommen.</translation>
    </message>
    <message>
        <source>The first method</source>
        <translation>Die erste Methode</translation>
    </message>
    <message>
        <source>The second method</source>
        <translation>Die zweite Methode</translation>
    </message>
    <message>
        <source>Context discriminators</source>
        <translation>Kontext-Diskriminatoren</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>Validierungsgenauigkeit</translation>
    </message>
</context>
<context>
    <name>oddscope::ConfusionMatrix</name>
    <message>
        <source>Flagged</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1. Click to list them.</source>
        <translation>%1. Zum Auflisten klicken.</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>Proben: %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ContextsPage</name>
    <message>
        <source>
And %1 more.</source>
        <translation>
Und %1 weitere.</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Click a cell to make a class ● normal, ◆ novel or unused in that context.</source>
        <translation>Per Klick auf eine Zelle wird eine Klasse im Kontext ● normal, ◆ neuartig oder ungenutzt.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Go back to the contexts that this data started with.</source>
        <translation>Zu den Kontexten zurückkehren, die diese Daten anfangs hatten.</translation>
    </message>
    <message>
        <source>Make one context of the selected ones. Ctrl-click selects several.</source>
        <translation>Die ausgewählten Kontexte zu einem vereinen. Strg+Klick wählt mehrere aus.</translation>
    </message>
    <message>
        <source>Reset contexts</source>
        <translation>Kontexte zurücksetzen</translation>
    </message>
    <message>
        <source>Most novelties</source>
        <translation>Max. Neuheiten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Use only so many of the novel samples, drawn anew by each run&apos;s seed. 0 uses all.</source>
        <translation>Nur so viele der neuartigen Proben verwenden, nach dem Seed jedes Laufs neu gezogen. 0 verwendet alle.</translation>
    </message>
    <message>
        <source>Novelties</source>
        <translation>Neuheiten</translation>
    </message>
    <message>
        <source>Limit novelties</source>
        <translation>Neuheiten begrenzen</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testmenge</translation>
    </message>
    <message>
        <source>The data&apos;s own</source>
        <translation>Unsortiert</translation>
    </message>
    <message>
        <source>A random fifth</source>
        <translation>Zufälliges Fünftel</translation>
    </message>
    <message>
        <source>As many normal as novel (MIMII)</source>
        <translation>Normal und neuartig 1:1 (MIMII)</translation>
    </message>
    <message>
        <source>Contaminated: novelties train too</source>
        <translation>Kontaminiert: Neuheiten im Training</translation>
    </message>
    <message>
        <source>Change test set</source>
        <translation>Testmenge ändern</translation>
    </message>
    <message>
        <source>Add context</source>
        <translation>Kontext hinzufügen</translation>
    </message>
    <message>
        <source>Remove context</source>
        <translation>Kontext löschen</translation>
    </message>
    <message>
        <source>Merge contexts</source>
        <translation>Kontexte vereinen</translation>
    </message>
    <message>
        <source>● Normal in %1</source>
        <translation>● Normal in %1</translation>
    </message>
    <message>
        <source>◆ Novel in %1</source>
        <translation>◆ Neuartig in %1</translation>
    </message>
    <message>
        <source>Click a cell in this context&apos;s row to make a class normal.</source>
        <translation>Klicken Sie auf eine Zelle in der Zeile dieses Kontexts, damit eine Klasse normal wird.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Normal examples</source>
        <translation>Normale Beispiele</translation>
    </message>
    <message>
        <source>Novel examples</source>
        <translation>Neuartige Beispiele</translation>
    </message>
    <message>
        <source>Click a cell until it shows ◆ to make its class novel.</source>
        <translation>Klicken Sie eine Zelle, bis sie ◆ zeigt, um ihre Klasse neuartig zu machen.</translation>
    </message>
</context>
<context>
    <name>oddscope::ContextsView</name>
    <message>
        <source>Which context the discriminator names for held-out samples</source>
        <translation>Welchen Kontext der Diskriminator für Holdout-Proben nennt</translation>
    </message>
    <message>
        <source>FiLM</source>
        <translation>FiLM</translation>
    </message>
    <message>
        <source>Mean score under each context</source>
        <translation>Mittlerer Score je Kontext</translation>
    </message>
    <message>
        <source>Distances between contexts</source>
        <translation>Abstände zwischen Kontexten</translation>
    </message>
    <message>
        <source>Comparing the contexts…</source>
        <translation>Kontexte werden verglichen…</translation>
    </message>
    <message>
        <source>There is one context only.
Add more on the Contexts page.</source>
        <translation>Es gibt nur einen Kontext.
Fügen Sie auf der Seite „Kontexte“ weitere hinzu.</translation>
    </message>
    <message>
        <source>Mean score under each context, of up to %1 held-out samples</source>
        <translation>Mittlerer Score je Kontext, aus bis zu %1 Holdout-Proben</translation>
    </message>
    <message>
        <source>Distances between the contexts&apos; embeddings; 1 is the farthest</source>
        <translation>Abstände zwischen den Embeddings der Kontexte; 1 ist der größte</translation>
    </message>
    <message>
        <source>Distances between the contexts&apos; gammas and betas; 1 is the farthest</source>
        <translation>Abstände zwischen den Gammas und Betas der Kontexte; 1 ist der größte</translation>
    </message>
    <message>
        <source>%1, gamma</source>
        <translation>%1, Gamma</translation>
    </message>
    <message>
        <source>%1, beta</source>
        <translation>%1, Beta</translation>
    </message>
    <message>
        <source>Layer and parameter</source>
        <translation>Schicht und Parameter</translation>
    </message>
    <message>
        <source>The contexts could not be compared.</source>
        <translation>Die Kontexte konnten nicht verglichen werden.</translation>
    </message>
</context>
<context>
    <name>oddscope::CurvesView</name>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision-recall</source>
        <translation>Präzision-Recall</translation>
    </message>
    <message>
        <source>All seeds</source>
        <translation>Alle Seeds</translation>
    </message>
    <message>
        <source>This run&apos;s seed</source>
        <translation>Seed dieses Laufs</translation>
    </message>
    <message>
        <source>Working out the curves…</source>
        <translation>Kurven werden berechnet…</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1 [95% bootstrap interval]. A band spans the seeds.</source>
        <translation>%1 [95-%-Bootstrap-Intervall]. Ein Band umfasst die Seeds.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Mittlere Präzision</translation>
    </message>
    <message>
        <source>Kind of curve</source>
        <translation>Art der Kurve</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>The curves could not be worked out.</source>
        <translation>Die Kurven konnten nicht berechnet werden.</translation>
    </message>
</context>
<context>
    <name>oddscope::DataPage</name>
    <message>
        <source>images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>for training</source>
        <translation>zum Trainieren</translation>
    </message>
    <message>
        <source>for testing</source>
        <translation>zum Testen</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>missing cells</source>
        <translation>fehlende Zellen</translation>
    </message>
    <message>
        <source>bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>of sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>sample rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Auswahl: %1</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Select a value to see only its samples.</source>
        <translation>Wählen Sie einen Wert, um nur seine Proben zu sehen.</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>Proben: %1</translation>
    </message>
    <message>
        <source>This part has no sample of this class.</source>
        <translation>Dieser Teil hat keine Probe dieser Klasse.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Samples by value</source>
        <translation>Proben nach Wert</translation>
    </message>
</context>
<context>
    <name>oddscope::DecisionKeeper</name>
    <message>
        <source>Pin figure</source>
        <translation>Abbildung anheften</translation>
    </message>
</context>
<context>
    <name>oddscope::DecodingPanel</name>
    <message>
        <source>How fast the model&apos;s output changes along it: its inverse length scale, as training learned it.</source>
        <translation>Wie schnell sich die Ausgabe des Modells in dieser Richtung ändert: die im Training gelernte inverse Längenskala.</translation>
    </message>
    <message>
        <source>Relevance of each band</source>
        <translation>Relevanz jedes Bands</translation>
    </message>
    <message>
        <source>Relevance of each pixel</source>
        <translation>Relevanz jedes Pixels</translation>
    </message>
    <message>
        <source>Nothing to decode</source>
        <translation>Nichts zu dekodieren</translation>
    </message>
    <message>
        <source>Latent</source>
        <translation>Latent</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevanz</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Dekodiert</translation>
    </message>
</context>
<context>
    <name>oddscope::DeviceChooser</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic uses the GPUs if there are any.</source>
        <translation>„Automatisch“ verwendet die GPUs, sofern vorhanden.</translation>
    </message>
</context>
<context>
    <name>oddscope::Document</name>
    <message>
        <source>Results appear here as soon as the first run has finished.</source>
        <translation>Ergebnisse erscheinen hier, sobald der erste Lauf fertig ist.</translation>
    </message>
    <message>
        <source>There are no results yet. Train a method, and they appear here.</source>
        <translation>Es gibt noch keine Ergebnisse. Trainieren Sie eine Methode, dann erscheinen sie hier.</translation>
    </message>
    <message>
        <source>The data, contexts or split have changed since the runs trained. Train again, or undo the change.</source>
        <translation>Daten, Kontexte oder Aufteilung haben sich seit dem Training der Läufe geändert. Trainieren Sie erneut, oder machen Sie die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Change from outside</source>
        <translation>Änderung von außen</translation>
    </message>
</context>
<context>
    <name>oddscope::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Latent space</source>
        <translation>Latenter Raum</translation>
    </message>
    <message>
        <source>Two runs</source>
        <translation>Zwei Läufe</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Select one in the gallery or on a map to see what the model makes of it.</source>
        <translation>Wählen Sie eine in der Galerie oder auf einer Karte, um zu sehen, wie das Modell sie einschätzt.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save this run with its thresholds as one file, with which `oddscope score` judges new data.</source>
        <translation>Diesen Lauf samt Schwellen als eine Datei speichern, mit der `oddscope score` neue Daten beurteilt.</translation>
    </message>
    <message>
        <source>Save the confirmed, dismissed and annotated samples as CSV.</source>
        <translation>Die bestätigten, verworfenen und mit Notizen versehenen Proben als CSV speichern.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>Export marks</source>
        <translation>Vermerke exportieren</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 Vermerke</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Export marks…</source>
        <translation>Vermerk-Export…</translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation>Modell-Export…</translation>
    </message>
</context>
<context>
    <name>oddscope::ExportDialog</name>
    <message>
        <source>Export figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>CSV of the numbers</source>
        <translation>CSV der Zahlen</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>Preview in greyscale</source>
        <translation>Vorschau in Graustufen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>cannot be written in that format. Use %1.</source>
        <translation>kann in diesem Format nicht geschrieben werden. Verwenden Sie %1.</translation>
    </message>
</context>
<context>
    <name>oddscope::FeaturesPanel</name>
    <message>
        <source>Preset…</source>
        <translation>Vorlage…</translation>
    </message>
    <message>
        <source>Runs made with other settings become outdated, and count again if you go back to those.</source>
        <translation>Läufe mit anderen Einstellungen veralten und zählen wieder, wenn Sie zu diesen zurückkehren.</translation>
    </message>
    <message>
        <source>Log-mel features</source>
        <translation>Log-Mel-Merkmale</translation>
    </message>
    <message>
        <source>Apply to all clips</source>
        <translation>Für alle Clips setzen</translation>
    </message>
</context>
<context>
    <name>oddscope::FigureMenu</name>
    <message>
        <source>Export, copy or pin this figure</source>
        <translation>Diese Abbildung exportieren, kopieren oder anheften</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Pin to report</source>
        <translation>An Bericht heften</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>&amp;Pin to report</source>
        <translation>An &amp;Bericht heften</translation>
    </message>
    <message>
        <source>Pinned to the Report page</source>
        <translation>An die Seite „Bericht“ geheftet</translation>
    </message>
</context>
<context>
    <name>oddscope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Only these are counted and listed. Click to go back to all test samples.</source>
        <translation>Nur diese werden gezählt und aufgelistet. Ein Klick führt zurück zu allen Testproben.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Words from names, values and notes, or terms such as class=7 and &quot;amount&gt;5000&quot;.</source>
        <translation>Wörter aus Namen, Werten und Notizen oder Ausdrücke wie class=7 und &quot;amount&gt;5000&quot;.</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Höchste</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>Kleinste</translation>
    </message>
    <message>
        <source>Near threshold</source>
        <translation>An Schwelle</translation>
    </message>
    <message>
        <source>As in the data</source>
        <translation>Unsortiert</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Marks on other samples: %1. The export has all.</source>
        <translation>Vermerke zu anderen Proben: %1. Der Export enthält alle.</translation>
    </message>
    <message>
        <source>No sample matches. List all, clear the search, or choose another context.</source>
        <translation>Keine Probe passt. Listen Sie alle auf, leeren Sie die Suche oder wählen Sie einen anderen Kontext.</translation>
    </message>
    <message>
        <source>Which samples to list</source>
        <translation>Welche Proben aufgelistet werden</translation>
    </message>
    <message>
        <source>Their order</source>
        <translation>Ihre Reihenfolge</translation>
    </message>
</context>
<context>
    <name>oddscope::HistoryView</name>
    <message>
        <source>Test average precision while training, mean of seeds. It never chooses a model.</source>
        <translation>Mittlere Test-Präzision im Training, Mittel der Seeds. Sie dient nie der Modellwahl.</translation>
    </message>
    <message>
        <source>Test log-likelihood while training, mean of seeds</source>
        <translation>Test-Log-Likelihood im Training, Mittel der Seeds</translation>
    </message>
    <message>
        <source>Only DGPs, VAEs and NADE are measured as they train, and on a table any network.</source>
        <translation>Nur DGPs, VAEs und NADE werden im Training gemessen, bei Tabellen jedes Netz.</translation>
    </message>
</context>
<context>
    <name>oddscope::Inspection</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>oddscope::Inspector</name>
    <message>
        <source>Open the project that this model trained in to see its nearest normal samples.</source>
        <translation>Öffnen Sie das Projekt, in dem dieses Modell trainiert wurde, um die nächsten normalen Proben zu sehen.</translation>
    </message>
    <message>
        <source>No sample selected</source>
        <translation>Keine Probe gewählt</translation>
    </message>
    <message>
        <source>, flagged</source>
        <translation>, Alarm</translation>
    </message>
    <message>
        <source>, passed</source>
        <translation>, OK</translation>
    </message>
    <message>
        <source>
Score %1, threshold %2
</source>
        <translation>
Score %1, Schwelle %2
</translation>
    </message>
    <message>
        <source>Above %1 of held-out samples (%2)</source>
        <translation>Höher als %1 der Holdout-Proben (%2)</translation>
    </message>
    <message>
        <source>Above %1 of held-out normal samples (%2)</source>
        <translation>Höher als %1 der normalen Holdout-Proben (%2)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wenn</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Dekodiert</translation>
    </message>
</context>
<context>
    <name>oddscope::LatentView</name>
    <message>
        <source>Latent space</source>
        <translation>Latenter Raum</translation>
    </message>
    <message>
        <source>Ellipses of two posterior deviations, around up to 400 of the samples.</source>
        <translation>Ellipsen von zwei Standardabweichungen des Posteriors, um bis zu 400 der Proben.</translation>
    </message>
    <message>
        <source>What the plane through the selected sample decodes to. A table&apos;s row is a bar for each column.</source>
        <translation>Was die Ebene durch die gewählte Probe dekodiert ergibt. Eine Tabellenzeile erscheint als ein Balken je Spalte.</translation>
    </message>
    <message>
        <source>Otherwise only the test samples are shown.</source>
        <translation>Andernfalls werden nur die Testproben gezeigt.</translation>
    </message>
    <message>
        <source>Placing the samples…</source>
        <translation>Proben werden platziert…</translation>
    </message>
    <message>
        <source>Latent %1</source>
        <translation>Latent %1</translation>
    </message>
    <message>
        <source>This run has no latent space.
Choose a DGP of two layers or more, or a VAE.</source>
        <translation>Dieser Lauf hat keinen latenten Raum.
Wählen Sie einen DGP ab zwei Schichten oder einen VAE.</translation>
    </message>
    <message>
        <source>This context has no test samples.
Show the training samples too.</source>
        <translation>Dieser Kontext hat keine Testproben.
Blenden Sie auch die Trainingsproben ein.</translation>
    </message>
    <message>
        <source>Drag to decode.</source>
        <translation>Zum Dekodieren ziehen.</translation>
    </message>
    <message>
        <source>Decoded at %1, %2</source>
        <translation>Dekodiert bei %1, %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Decodings</source>
        <translation>Dekodiert</translation>
    </message>
    <message>
        <source>Training too</source>
        <translation>Auch Training</translation>
    </message>
    <message>
        <source>The samples could not be placed.</source>
        <translation>Die Proben konnten nicht platziert werden.</translation>
    </message>
</context>
<context>
    <name>oddscope::LayoutForm</name>
    <message>
        <source>Single column</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Double column</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Width, height</source>
        <translation>Breite, Höhe</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Print: also reads in greyscale</source>
        <translation>Druck: auch in Graustufen lesbar</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Of a PNG, and of the images and dense dots in a PDF or an SVG.</source>
        <translation>Für ein PNG sowie für Bilder und dichte Punktwolken in einem PDF oder SVG.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Label below</source>
        <translation>Text x-Achse</translation>
    </message>
    <message>
        <source>Label beside</source>
        <translation>Text y-Achse</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Beside the axes</source>
        <translation>Neben den Achsen</translation>
    </message>
    <message>
        <source>Below the axes</source>
        <translation>Unter den Achsen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Show what is selected</source>
        <translation>Auswahl zeigen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>In a file or a copy. A pinned figure has no selection.</source>
        <translation>In einer Datei oder Kopie. Eine angeheftete Abbildung hat keine Auswahl.</translation>
    </message>
</context>
<context>
    <name>oddscope::MainWindow</name>
    <message>
        <source>Verdicts</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Runs are still training. Finished runs are saved; the others would be cancelled.</source>
        <translation>Es werden noch Läufe trainiert. Fertige Läufe sind gespeichert; die übrigen würden abgebrochen.</translation>
    </message>
    <message>
        <source>Your last changes could not be saved, and would be lost.</source>
        <translation>Ihre letzten Änderungen konnten nicht gespeichert werden und gingen verloren, wenn Sie fortfahren.</translation>
    </message>
    <message>
        <source>A folder is being watched. Its new files would get no verdict.</source>
        <translation>Ein Ordner wird überwacht. Seine neuen Dateien bekämen keinen Befund.</translation>
    </message>
    <message>
        <source>A file is still being written, and would be dropped.</source>
        <translation>Eine Datei wird noch geschrieben und würde verworfen.</translation>
    </message>
    <message>
        <source>Leave the project</source>
        <translation>Projekt verlassen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project with this data</source>
        <translation>&amp;Neues Projekt mit diesen Daten</translation>
    </message>
    <message>
        <source>&amp;Open folder or project…</source>
        <translation>&amp;Ordner oder Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;table or zip…</source>
        <translation>&amp;Tabelle oder Zip öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;model file…</source>
        <translation>&amp;Modelldatei öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Show the project&apos;s &amp;folder</source>
        <translation>&amp;Projektordner anzeigen</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>&amp;About Oddscope</source>
        <translation>Über &amp;Oddscope</translation>
    </message>
    <message>
        <source>Read this way, the table has other columns. Your roles and contexts would be lost.</source>
        <translation>So gelesen hat die Tabelle andere Spalten. Ihre Rollen und Kontexte gingen verloren.</translation>
    </message>
</context>
<context>
    <name>oddscope::ManualWindow</name>
    <message>
        <source>Manual, in English</source>
        <translation>Handbuch, auf Englisch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Erste Seite</translation>
    </message>
</context>
<context>
    <name>oddscope::MapView</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Otherwise only the test samples are shown.</source>
        <translation>Andernfalls werden nur die Testproben gezeigt.</translation>
    </message>
    <message>
        <source>Seed of t-SNE</source>
        <translation>Seed von t-SNE</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>Seed </translation>
    </message>
    <message>
        <source>The samples could not be placed.</source>
        <translation>Die Proben konnten nicht platziert werden.</translation>
    </message>
    <message>
        <source>Placing the samples…</source>
        <translation>Proben werden platziert…</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Latent</source>
        <translation>Latent</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Stopped at step %1 of %2.</source>
        <translation>Gestoppt bei Schritt %1 von %2.</translation>
    </message>
    <message>
        <source>Step %1 of %2…</source>
        <translation>Schritt %1 von %2…</translation>
    </message>
    <message>
        <source>Each context has its own autoencoder, so compare places only within one.</source>
        <translation>Jeder Kontext hat seinen eigenen Autoencoder; Lagen sind nur darin vergleichbar.</translation>
    </message>
    <message>
        <source>✕ a context&apos;s mean. </source>
        <translation>✕ Mittel eines Kontexts. </translation>
    </message>
    <message>
        <source>Scroll to zoom in to thumbnails.</source>
        <translation>Scrollen zoomt bis zu Vorschaubildern.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Training too</source>
        <translation>Auch Training</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>oddscope::MarkBar</name>
    <message>
        <source>It really is novel. This changes no label and no metric.</source>
        <translation>Die Probe ist wirklich neuartig. Das ändert kein Label und keine Metrik.</translation>
    </message>
    <message>
        <source>Nothing is wrong with it. This changes no label and no metric.</source>
        <translation>Die Probe ist in Ordnung. Das ändert kein Label und keine Metrik.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Add a note (A)</source>
        <translation>Notiz (A)</translation>
    </message>
    <message>
        <source>Clear mark</source>
        <translation>Vermerk entfernen</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Notiz ändern</translation>
    </message>
    <message>
        <source>Confirm (C)</source>
        <translation>Bestätigt (C)</translation>
    </message>
    <message>
        <source>Dismiss (D)</source>
        <translation>Verworfen (D)</translation>
    </message>
</context>
<context>
    <name>oddscope::ModelChooser</name>
    <message>
        <source>Open a model file</source>
        <translation>Modelldatei öffnen</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1 (outdated)</source>
        <translation>%1 (veraltet)</translation>
    </message>
</context>
<context>
    <name>oddscope::NearestPanel</name>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Nearest normal samples, with their distances</source>
        <translation>Nächste normale Proben mit ihren Abständen</translation>
    </message>
    <message>
        <source>Normal training samples, by distance. Double-click to inspect one.</source>
        <translation>Normale Trainingsproben nach Abstand. Doppelklick zeigt Details.</translation>
    </message>
    <message>
        <source>Searching the training samples…</source>
        <translation>Trainingsproben werden durchsucht…</translation>
    </message>
    <message>
        <source>Nearest normal</source>
        <translation>Nächste normale</translation>
    </message>
    <message>
        <source>This context was added later, so the project does not have its samples.</source>
        <translation>Dieser Kontext wurde später hinzugefügt, daher hat das Projekt seine Proben nicht.</translation>
    </message>
    <message>
        <source>This context has no other normal training sample.</source>
        <translation>Dieser Kontext hat keine weitere normale Trainingsprobe.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Abstand</translation>
    </message>
</context>
<context>
    <name>oddscope::NewContextDialog</name>
    <message>
        <source>Add a context</source>
        <translation>Kontext hinzufügen</translation>
    </message>
    <message>
        <source>From the samples&apos; path or columns</source>
        <translation>Aus Pfad oder Spalten der Proben</translation>
    </message>
    <message>
        <source>Normal samples</source>
        <translation>Normale Proben</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Drop or add normal samples of the new context: at least 3, and 19 or more for a false-alarm rate of 5%. Any that are labelled as novel are left out. The other contexts keep their scores. The outcome is a model file.</source>
        <translation>Legen Sie normale Proben des neuen Kontexts hier ab oder fügen Sie sie hinzu: mindestens 3, für eine Fehlalarmrate von 5 % mindestens 19. Als neuartig gelabelte werden ausgelassen. Die anderen Kontexte behalten ihre Scores. Das Ergebnis ist eine Modelldatei.</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>Learn and save…</source>
        <translation>Lernen, speichern…</translation>
    </message>
</context>
<context>
    <name>oddscope::Opener</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Making a project</source>
        <translation>Projekt wird angelegt</translation>
    </message>
    <message>
        <source>Making features</source>
        <translation>Merkmale werden berechnet</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle wird gelesen</translation>
    </message>
</context>
<context>
    <name>oddscope::Page</name>
    <message>
        <source>Go to Train</source>
        <translation>Zum Training</translation>
    </message>
</context>
<context>
    <name>oddscope::PinBoard</name>
    <message>
        <source>Nothing is pinned, so a report gets a standard set of figures.
To choose your own, use the button in the corner of any figure.</source>
        <translation>Nichts ist angeheftet, daher erhält ein Bericht eine Standardauswahl an Abbildungen.
Eigene wählen Sie mit der Schaltfläche in der Ecke jeder Abbildung.</translation>
    </message>
</context>
<context>
    <name>oddscope::PinCard</name>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Remove from the report</source>
        <translation>Aus dem Bericht entfernen</translation>
    </message>
    <message>
        <source>Remove figure</source>
        <translation>Abbildung entfernen</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Move figure</source>
        <translation>Abbildung verschieben</translation>
    </message>
    <message>
        <source>Change caption</source>
        <translation>Bildunterschrift ändern</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <translation>Layout behalten</translation>
    </message>
    <message>
        <source>Change layout</source>
        <translation>Layout ändern</translation>
    </message>
    <message>
        <source>Layout and export…</source>
        <translation>Layout und Export…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
</context>
<context>
    <name>oddscope::Player</name>
    <message>
        <source>There is no sound device, so nothing can be played.</source>
        <translation>Es gibt kein Audiogerät, daher kann nichts abgespielt werden.</translation>
    </message>
    <message>
        <source>The sound device does not play this sound.</source>
        <translation>Das Audiogerät spielt diese Aufnahme nicht ab.</translation>
    </message>
</context>
<context>
    <name>oddscope::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Of the window, and of the figures and reports that it exports.</source>
        <translation>Für das Fenster und die daraus exportierten Abbildungen und Berichte.</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (modellübersetzt)</translation>
    </message>
    <message>
        <source>The language changes when Oddscope next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Oddscope.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Past this, the features that were used longest ago go. They are made again when needed.</source>
        <translation>Darüber hinaus werden die am längsten ungenutzten Merkmale gelöscht. Bei Bedarf werden sie neu berechnet.</translation>
    </message>
    <message>
        <source>Clear the cache</source>
        <translation>Cache leeren</translation>
    </message>
    <message>
        <source>Cache of sound features</source>
        <translation>Cache der Audiomerkmale</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>Max. Größe</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Belegt: %1</translation>
    </message>
</context>
<context>
    <name>oddscope::QueueBar</name>
    <message>
        <source>Saves to %1</source>
        <translation>Speichert in %1</translation>
    </message>
    <message>
        <source>Nothing is training</source>
        <translation>Kein Training aktiv</translation>
    </message>
    <message>
        <source>; %1 failed, see the Train page</source>
        <translation>; %1 fehlgeschlagen, siehe Seite „Training“</translation>
    </message>
</context>
<context>
    <name>oddscope::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>%1 report…</source>
        <translation>%1-Bericht…</translation>
    </message>
    <message>
        <source>The whole experiment in one file: data, settings, tables, figures and the top novelties.</source>
        <translation>Das ganze Experiment in einer Datei: Daten, Einstellungen, Tabellen, Abbildungen und die stärksten Neuheiten.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 Bericht</translation>
    </message>
    <message>
        <source>Each run&apos;s submission files are in %1.</source>
        <translation>Die Abgabedateien jedes Laufs liegen in %1.</translation>
    </message>
    <message>
        <source>Mean of the SNRs</source>
        <translation>Mittel der SNRs</translation>
    </message>
    <message>
        <source>Both domains</source>
        <translation>Beide Domänen</translation>
    </message>
    <message>
        <source>Pinned figures (%1)</source>
        <translation>Angeheftet (%1)</translation>
    </message>
    <message>
        <source>SNR or domain</source>
        <translation>SNR oder Domäne</translation>
    </message>
    <message>
        <source>Write submission files</source>
        <translation>Abgabedateien schreiben</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>oddscope::RequestPanel</name>
    <message>
        <source>A rough estimate of the time, and of the memory needed beyond the data.</source>
        <translation>Eine grobe Schätzung der Zeit und des Speichers, der zusätzlich zu den Daten nötig ist.</translation>
    </message>
    <message>
        <source>These runs exist already. Add seeds or change a setting for new ones.</source>
        <translation>Diese Läufe gibt es bereits. Für neue fügen Sie Seeds hinzu oder ändern eine Einstellung.</translation>
    </message>
    <message>
        <source>Skipped %1 of the runs: they exist already.</source>
        <translation>%1 der Läufe übersprungen: Es gibt sie bereits.</translation>
    </message>
    <message>
        <source>Beyond the papers</source>
        <translation>Jenseits der Paper</translation>
    </message>
    <message>
        <source>Each seed is another run of each method. Two or more give a deviation.</source>
        <translation>Jeder Seed ist ein weiterer Lauf jeder Methode. Ab zwei ergibt sich eine Streuung.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>Fills in the settings below. The CANDE paper&apos;s take about a hundred times as long.</source>
        <translation>Füllt die Einstellungen unten aus. Mit denen des CANDE-Papers dauert es etwa hundertmal so lange.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>CANDE and its baselines</source>
        <translation>CANDE und seine Baselines</translation>
    </message>
    <message>
        <source>Deep Gaussian processes and rivals</source>
        <translation>Tiefe Gauß-Prozesse und Konkurrenten</translation>
    </message>
    <message>
        <source>CANDE paper comparison</source>
        <translation>CANDE-Paper-Vergleich</translation>
    </message>
    <message>
        <source>DGP paper comparison</source>
        <translation>DGP-Paper-Vergleich</translation>
    </message>
    <message>
        <source>Tick the seven methods that the paper compares.</source>
        <translation>Die sieben Methoden auswählen, die das Paper vergleicht.</translation>
    </message>
    <message>
        <source>Tick the twelve methods of the paper&apos;s table, with its five seeds.</source>
        <translation>Die zwölf Methoden aus der Tabelle des Papers auswählen, mit dessen fünf Seeds.</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>Wählen Sie mindestens eine Methode.</translation>
    </message>
    <message>
        <source>Train %1 runs</source>
        <translation>%1 Läufe starten</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>oddscope::RowTable</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
</context>
<context>
    <name>oddscope::RunDetails</name>
    <message>
        <source>Discriminator accuracy %1%</source>
        <translation>Diskriminator-Genauigkeit %1 %</translation>
    </message>
    <message>
        <source>On the test rows, for display only</source>
        <translation>Auf den Testzeilen, nur zur Anzeige</translation>
    </message>
    <message>
        <source>Input and reconstruction</source>
        <translation>Eingabe und Rekonstruktion</translation>
    </message>
    <message>
        <source>This method is not trained in steps.</source>
        <translation>Diese Methode wird nicht in Schritten trainiert.</translation>
    </message>
    <message>
        <source>The curves appear as a run trains.</source>
        <translation>Die Kurven erscheinen beim Training eines Laufs.</translation>
    </message>
    <message>
        <source>Training objective</source>
        <translation>Trainingsziel</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>This run is outdated: the data, contexts or split have changed.</source>
        <translation>Dieser Lauf ist veraltet: Daten, Kontexte oder Aufteilung haben sich geändert.</translation>
    </message>
    <message>
        <source>Held-out samples appear here as the autoencoder learns to rebuild them.</source>
        <translation>Hier erscheinen Holdout-Proben, während der Autoencoder lernt, sie zu rekonstruieren.</translation>
    </message>
</context>
<context>
    <name>oddscope::RunListModel</name>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Mittl. %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>oddscope::RunListPanel</name>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>End the selected runs now, and keep and score their best weights so far.</source>
        <translation>Die gewählten Läufe jetzt beenden und ihre bisher besten Gewichte behalten und bewerten.</translation>
    </message>
    <message>
        <source>End the selected runs without a result. A long one goes on from its last checkpoint if you train it again.</source>
        <translation>Die gewählten Läufe ohne Ergebnis beenden. Ein langer Lauf setzt beim letzten Checkpoint fort, wenn Sie ihn erneut trainieren.</translation>
    </message>
    <message>
        <source>Move the selected runs to the project&apos;s trash folder.</source>
        <translation>Die gewählten Läufe in den Ordner trash des Projekts verschieben.</translation>
    </message>
    <message>
        <source>Tick methods on the left and press Train.</source>
        <translation>Wählen Sie links Methoden und starten Sie das Training.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Stopp, behalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Restore a removed run</source>
        <translation>Gelöschten Lauf wiederherstellen</translation>
    </message>
</context>
<context>
    <name>oddscope::SchemeModel</name>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Valid.</translation>
    </message>
    <message>
        <source>Test
normal</source>
        <translation>Test
normal</translation>
    </message>
    <message>
        <source>Test
novel</source>
        <translation>Test
neuartig</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>Rename context</source>
        <translation>Kontext umbenennen</translation>
    </message>
    <message>
        <source>Change class everywhere</source>
        <translation>Klasse überall ändern</translation>
    </message>
    <message>
        <source>Unused. Click to make it normal.</source>
        <translation>Ungenutzt. Ein Klick macht die Klasse normal.</translation>
    </message>
    <message>
        <source>Normal. Click to make it novel.</source>
        <translation>Normal. Ein Klick macht die Klasse neuartig.</translation>
    </message>
    <message>
        <source>Novel. Click to leave it unused.</source>
        <translation>Neuartig. Ein Klick lässt die Klasse ungenutzt.</translation>
    </message>
    <message>
        <source>Click a class to change it in every context.</source>
        <translation>Klicken Sie auf eine Klasse, um sie in jedem Kontext zu ändern.</translation>
    </message>
</context>
<context>
    <name>oddscope::Scope</name>
    <message>
        <source>Move threshold</source>
        <translation>Schwelle verschieben</translation>
    </message>
    <message>
        <source>Set thresholds by rate</source>
        <translation>Schwellen nach Rate setzen</translation>
    </message>
</context>
<context>
    <name>oddscope::SettingsForm</name>
    <message>
        <source>each method&apos;s own</source>
        <translation>je nach Methode</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>ungenutzt</translation>
    </message>
</context>
<context>
    <name>oddscope::SideBySide</name>
    <message>
        <source>Selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>%1
in dB</source>
        <translation>%1
in dB</translation>
    </message>
</context>
<context>
    <name>oddscope::StartPage</name>
    <message>
        <source>Find what is novel in its context, and see why.</source>
        <translation>Finden, was in seinem Kontext neuartig ist, und sehen, warum.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Open a data folder or a project</source>
        <translation>Datenordner oder Projekt öffnen</translation>
    </message>
    <message>
        <source>Open a table or an archive</source>
        <translation>Tabelle oder Archiv öffnen</translation>
    </message>
    <message>
        <source>Tables and archives (*.%1 *.zip)</source>
        <translation>Tabellen und Archive (*.%1 *.zip)</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Downloaded archives open together.</source>
        <translation>Heruntergeladene Archive werden zusammen geöffnet.</translation>
    </message>
    <message>
        <source>Download %1 and open</source>
        <translation>%1 laden und öffnen</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Drop data or a project here</source>
        <translation>Daten oder ein Projekt hier ablegen</translation>
    </message>
    <message>
        <source>Sounds, MIMII, DCASE, zips, PNG or JPEG images, MNIST&apos;s format, CSV, ARFF or NumPy arrays</source>
        <translation>Audio, MIMII, DCASE, Zips, PNG- oder JPEG-Bilder, MNIST-Format, CSV, ARFF oder NumPy-Arrays</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open table or zip…</source>
        <translation>Tabelle/Zip öffnen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>Wo liegt %1 jetzt?</translation>
    </message>
    <message>
        <source>%1   in %2</source>
        <translation>%1   in %2</translation>
    </message>
    <message>
        <source>Locate the data…</source>
        <translation>Daten suchen…</translation>
    </message>
</context>
<context>
    <name>oddscope::ThresholdView</name>
    <message>
        <source>ROC curves with thresholds</source>
        <translation>ROC-Kurven mit Schwellen</translation>
    </message>
    <message>
        <source>Score distributions with thresholds</source>
        <translation>Score-Verteilungen mit Schwellen</translation>
    </message>
    <message>
        <source>Sorting the scores…</source>
        <translation>Scores werden sortiert…</translation>
    </message>
    <message>
        <source>False-alarm rate</source>
        <translation>Fehlalarmrate</translation>
    </message>
    <message>
        <source>The share of new normal samples that a threshold may flag. Test samples have no part in it.</source>
        <translation>Der Anteil neuer normaler Proben, bei denen eine Schwelle Alarm geben darf. Testproben fließen nicht ein.</translation>
    </message>
    <message>
        <source>Go back to the thresholds that the false-alarm rate gives.</source>
        <translation>Zu den Schwellen zurückkehren, die sich aus der Fehlalarmrate ergeben.</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>ROC and AUC, all SNRs together</source>
        <translation>ROC und AUC, alle SNRs zusammen</translation>
    </message>
    <message>
        <source>ROC and AUC</source>
        <translation>ROC und AUC</translation>
    </message>
    <message>
        <source>The threshold is your own.</source>
        <translation>Die Schwelle ist Ihre eigene.</translation>
    </message>
    <message>
        <source>Your own thresholds: %1 of %2.</source>
        <translation>Eigene Schwellen: %1 von %2.</translation>
    </message>
    <message>
        <source>Too few held-out samples for this rate, so expect more false alarms.</source>
        <translation>Zu wenige Holdout-Proben für diese Rate; mehr Fehlalarme zu erwarten.</translation>
    </message>
    <message>
        <source>%1 of %2 contexts have too few held-out samples for this rate, so expect more.</source>
        <translation>%1 von %2 Kontexten haben zu wenige Holdout-Proben; mehr Fehlalarme zu erwarten.</translation>
    </message>
    <message>
        <source>of held-out samples. Or drag a threshold.</source>
        <translation>der Holdout-Proben. Oder Schwelle ziehen.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
</context>
<context>
    <name>oddscope::Timeline</name>
    <message>
        <source>Score over time</source>
        <translation>Score-Verlauf</translation>
    </message>
    <message>
        <source>The scores appear here.</source>
        <translation>Hier erscheinen die Scores.</translation>
    </message>
    <message>
        <source>Time of the file</source>
        <translation>Zeit der Datei</translation>
    </message>
    <message>
        <source>Sample, in order</source>
        <translation>Probe, der Reihe nach</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Schwelle %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
</context>
<context>
    <name>oddscope::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Runs train in the background and are saved as they finish, so you can go on working.</source>
        <translation>Läufe trainieren im Hintergrund und werden am Ende gespeichert; Sie können weiterarbeiten.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>oddscope::TwoRunsView</name>
    <message>
        <source>Score against score</source>
        <translation>Score gegen Score</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>List the samples that one run flags and the other passes.</source>
        <translation>Die Proben auflisten, bei denen ein Lauf Alarm gibt und der andere nicht.</translation>
    </message>
    <message>
        <source>Runs disagree</source>
        <translation>Läufe uneinig</translation>
    </message>
    <message>
        <source>Train a second method or seed to compare with.</source>
        <translation>Trainieren Sie zum Vergleich eine zweite Methode oder einen zweiten Seed.</translation>
    </message>
    <message>
        <source>Only this flags: %1</source>
        <translation>Nur dieser meldet: %1</translation>
    </message>
    <message>
        <source>Only the other: %1</source>
        <translation>Nur der andere: %1</translation>
    </message>
    <message>
        <source>Of these, this run is right on %1 and the other on %2.</source>
        <translation>Davon liegt dieser Lauf bei %1 richtig, der andere bei %2.</translation>
    </message>
    <message>
        <source>The runs share only %1 of %2 test samples.</source>
        <translation>Die Läufe haben nur %1 von %2 Testproben gemeinsam.</translation>
    </message>
    <message>
        <source>The other run</source>
        <translation>Der andere Lauf</translation>
    </message>
</context>
<context>
    <name>oddscope::VerdictList</name>
    <message>
        <source>◆ Novel</source>
        <translation>◆ Neuartig</translation>
    </message>
    <message>
        <source>● Normal</source>
        <translation>● Normal</translation>
    </message>
    <message>
        <source>The model chose the context that fits best.</source>
        <translation>Das Modell hat den am besten passenden Kontext gewählt.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
</context>
<context>
    <name>oddscope::VerdictsPage</name>
    <message>
        <source>Verdicts</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Open a model file</source>
        <translation>Modelldatei öffnen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Automatic goes by an input&apos;s columns or path, or else takes the context that fits best.</source>
        <translation>„Automatisch“ richtet sich nach Spalten oder Pfad einer Eingabe und nimmt sonst den am besten passenden Kontext.</translation>
    </message>
    <message>
        <source>Verdicts on new data need a model. Train a method, or drop a model file here.</source>
        <translation>Befunde zu neuen Daten erfordern ein Modell. Trainieren Sie eine Methode, oder legen Sie hier eine Modelldatei ab.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Judge the files of a folder as they finish arriving.</source>
        <translation>Die Dateien eines Ordners beurteilen, sobald sie vollständig sind.</translation>
    </message>
    <message>
        <source>New data</source>
        <translation>Neue Daten</translation>
    </message>
    <message>
        <source>Folder to watch</source>
        <translation>Zu überwachender Ordner</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Teach the model another machine from a few of its normal samples.</source>
        <translation>Dem Modell aus wenigen normalen Proben eine weitere Maschine beibringen.</translation>
    </message>
    <message>
        <source>Select one in the list to see what the model makes of it.</source>
        <translation>Wählen Sie eine in der Liste, um zu sehen, wie das Modell sie einschätzt.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Scores in %1</source>
        <translation>Scores in %1</translation>
    </message>
    <message>
        <source>%1 of %2 are novel.</source>
        <translation>%1 von %2 sind neuartig.</translation>
    </message>
    <message>
        <source>Judging: %1 to go.</source>
        <translation>Beurteilung: noch %1.</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>%1 wird überwacht.</translation>
    </message>
    <message>
        <source>Drop new files, folders or a table anywhere on the window.</source>
        <translation>Legen Sie neue Dateien, Ordner oder eine Tabelle irgendwo im Fenster ab.</translation>
    </message>
    <message>
        <source>At a ? the model chose the context, so what is normal in any context passes.</source>
        <translation>Bei ? hat das Modell den Kontext gewählt; was in irgendeinem Kontext normal ist, gilt dann als OK.</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Überwachung aus</translation>
    </message>
    <message>
        <source>Watch folder…</source>
        <translation>Überwachen…</translation>
    </message>
    <message>
        <source>And %1 more; point here to see them.</source>
        <translation>Und %1 weitere; zum Anzeigen hierher zeigen.</translation>
    </message>
    <message>
        <source>To open other data as a project, drop it on the start page (Ctrl+0).</source>
        <translation>Um andere Daten als Projekt zu öffnen, legen Sie sie auf der Startseite ab (Strg+0).</translation>
    </message>
    <message>
        <source>Export verdicts</source>
        <translation>Befunde exportieren</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Add context…</source>
        <translation>Neuer Kontext…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
</context>
<context>
    <name>oddscope::WhatIfPanel</name>
    <message>
        <source>Rebuilt</source>
        <translation>Rekonstr.</translation>
    </message>
    <message>
        <source>Each verdict is by that context&apos;s own threshold.</source>
        <translation>Jeder Befund beruht auf der Schwelle des jeweiligen Kontexts.</translation>
    </message>
    <message>
        <source>Share of the chosen context</source>
        <translation>Anteil des gewählten Kontexts</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Trying each context…</source>
        <translation>Kontexte werden durchprobiert…</translation>
    </message>
    <message>
        <source>This method gives a sample the same score in every context. Choose a run of CANDE.</source>
        <translation>Diese Methode gibt einer Probe in jedem Kontext denselben Score. Wählen Sie einen Lauf von CANDE.</translation>
    </message>
    <message>
        <source>There is one context only. Add more on the Contexts page.</source>
        <translation>Es gibt nur einen Kontext. Fügen Sie auf der Seite „Kontexte“ weitere hinzu.</translation>
    </message>
    <message>
        <source>From the sample&apos;s own context on the left to the chosen one on the right.</source>
        <translation>Vom eigenen Kontext der Probe links zum gewählten rechts.</translation>
    </message>
    <message>
        <source>Only methods with FiLM can blend contexts.</source>
        <translation>Nur Methoden mit FiLM können Kontexte mischen.</translation>
    </message>
    <message>
        <source>%1 (own)</source>
        <translation>%1 (eigen)</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1% %2 and %3% %4</source>
        <translation>%1 % %2 und %3 % %4</translation>
    </message>
    <message>
        <source>Score %1 under %2</source>
        <translation>Score %1 unter %2</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
</context>
<context>
    <name>oddscope::Workbench</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>The data, or the way it is read, has changed since the runs trained. They are kept as outdated.</source>
        <translation>Die Daten oder die Art, wie sie gelesen werden, haben sich seit dem Training der Läufe geändert. Diese bleiben als veraltet erhalten.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
</TS>
